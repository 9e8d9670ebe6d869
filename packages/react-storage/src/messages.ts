import { useMessages } from '@stowage/react-core';
import { detailsMessages } from './details/messages';
import { editorMessages } from './editor/messages';
import { uploadMessages } from './uploads/messages';

const english = {
  title: 'Your Files',
  home: 'Home',
  breadcrumb: 'Folder path',
  search: 'Search files...',

  name: 'Name',
  uuid: 'UUID',
  version: 'Version',
  size: 'Size',
  actions: 'Actions',
  actionsFor: (name: string) => `Actions for ${name}`,
  versionNumber: (number: number) => `v${number}`,
  private: 'Private',

  emptyFolder: 'This folder is empty',
  emptyFolderHint: 'Upload a file to get a URL that serves it.',
  noMatches: 'No matches',
  noMatchesHint: (search: string) => `Nothing below this folder has "${search}" in its path.`,
  missingFolder: 'This folder does not exist',
  missingFolderHint: 'It may have been moved or deleted.',
  goHome: 'Go to Home',

  open: 'Open',
  download: 'Download',
  downloading: (name: string, percent: number) => `Downloading ${name}... ${percent}%`,
  downloaded: (name: string) => `Downloaded ${name} successfully`,
  downloadHandedOver: (name: string) => `Your browser is downloading ${name}`,
  downloadFailed: (name: string) => `Failed to download ${name}`,
  copyUrl: 'Copy URL',
  copyUuid: 'Copy uuid',

  newFolder: 'New Folder',
  folderName: 'Folder Name',
  creating: 'Creating...',
  created: 'Created',
  error: 'Error',

  ...uploadMessages,
  ...editorMessages,
  ...detailsMessages,
};

export type StorageMessages = typeof english;

declare module '@stowage/react-core' {
  interface Messages {
    storage: StorageMessages;
  }
}

export function useStorageMessages(): StorageMessages {
  return useMessages('storage', english);
}
