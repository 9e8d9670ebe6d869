import { useMessages } from '@stowage/react-core';

const english = {
  workspaces: 'Workspaces',
  workspacesHint: 'Each workspace has its own files, members and delivery settings.',
  users: 'Users',
  memory: 'Memory',
  storage: 'Storage',
  cache: (seconds: number) => `Cache: ${seconds}s`,
  algorithm: (name: string) => `Algo: ${name}`,

  createWorkspace: 'Create New Workspace',
  name: 'Name',
  path: 'Path',
  pathHint: (url: string) => `Files will be served from ${url}`,
  pathInUse: 'This path already in use',
  workspaceCreated: 'Workspace created successfully',
};

export type WorkspaceMessages = typeof english;

declare module '@stowage/react-core' {
  interface Messages {
    workspace: WorkspaceMessages;
  }
}

export function useWorkspaceMessages(): WorkspaceMessages {
  return useMessages('workspace', english);
}
