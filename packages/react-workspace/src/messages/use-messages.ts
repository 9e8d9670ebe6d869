import { useMessages } from '@stowage/react-core';
import { apiKeyMessages } from './api-keys';
import { customerMessages } from './customers';
import { domainMessages } from './domains';
import { memberMessages } from './members';
import { pickerMessages } from './picker';
import { releaseMessages } from './releases';
import { settingsMessages } from './settings';
import { uploadKeyMessages } from './upload-keys';
import { webhookMessages } from './webhooks';

export const english = () => ({
  name: 'Name',
  path: 'Path',
  actions: 'Actions',
  revoke: 'Revoke',
  done: 'Done',
  pathHint: (url: string) => `Files will be served from ${url}`,
  pathInUse: 'This path already in use',
  noAccessHint: 'Ask an Owner or Admin of the workspace for access.',
  ...pickerMessages,
  ...memberMessages,
  ...settingsMessages,
  ...domainMessages,
  ...uploadKeyMessages,
  ...apiKeyMessages,
  ...customerMessages,
  ...releaseMessages,
  ...webhookMessages,
});

export type WorkspaceMessages = ReturnType<typeof english>;

declare module '@stowage/react-core' {
  interface Messages {
    workspace: WorkspaceMessages;
  }
}

export function useWorkspaceMessages(): WorkspaceMessages {
  return useMessages('workspace', english);
}
