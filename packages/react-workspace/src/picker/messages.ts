export const pickerMessages = {
  workspaces: 'Workspaces',
  workspacesHint: 'Choose a workspace to open it. Each has its own files, members and settings.',
  users: 'Users',
  memory: 'Memory',
  storage: 'Storage',
  cache: (seconds: number) => `Cache: ${seconds}s`,
  algorithm: (name: string) => `Algo: ${name}`,
  createWorkspace: 'Create New Workspace',
  workspaceCreated: 'Workspace created successfully',
};
