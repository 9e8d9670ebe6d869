export const pickerMessages = {
  workspaces: 'Workspaces',
  workspacesHint: 'Each workspace has its own files, members and delivery settings.',
  users: 'Users',
  memory: 'Memory',
  storage: 'Storage',
  cache: (seconds: number) => `Cache: ${seconds}s`,
  algorithm: (name: string) => `Algo: ${name}`,
  createWorkspace: 'Create New Workspace',
  workspaceCreated: 'Workspace created successfully',
};
