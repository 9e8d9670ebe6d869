export const pickerMessages = {
  workspaces: 'Workspaces',
  workspacesHint: 'Choose a workspace to open it. Each has its own files, members and settings.',
  users: 'Users',
  memory: 'Memory',
  storage: 'Storage',
  cache: (seconds: number) => `Cache: ${seconds}s`,
  algorithm: (name: string) => `Algo: ${name}`,
  createWorkspace: 'Create New Workspace',
  workspaceLimit: (limit: number) => `You have reached your limit of workspaces (${limit}).`,
  workspaceLimitHint: 'Leave or delete one to make room, or ask whoever runs this server.',
  privateWorkspace: 'Private',
  privateWorkspaceHint:
    "Files are served only to signed URLs, as customers' files should be. Otherwise anyone who has a file's URL can read it.",
  workspaceCreated: 'Workspace created successfully',
};
