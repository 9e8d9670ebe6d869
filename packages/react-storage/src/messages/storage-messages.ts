import { type Language, useMessages } from '@stowage/react-core';
import { actionMessages, itemsIn } from './action-messages';
import type { detailsMessages } from './details-messages';
import type { editorMessages } from './editor-messages';
import { uploadMessages } from './upload-messages';

export const storageMessages = (language: Language, items = itemsIn(language)) => ({
  title: 'Your Files',
  home: 'Home',
  storage: 'Storage',
  breadcrumb: 'Folder path',
  search: 'Search files...',
  trash: 'Trash',
  openTrash: 'Open Trash',
  closeTrash: 'Close Trash',
  stackVersions: 'Stack Versions',
  unstackVersions: 'Unstack Versions',
  listView: 'Show as list',
  gridView: 'Show as grid',

  name: 'Name',
  uuid: 'UUID',
  version: 'Version',
  date: 'Modified',
  size: 'Size',
  author: 'Author',
  authorIsApiKey: 'API key',
  authorIsUploadKey: 'Upload key',
  actions: 'Actions',
  actionsFor: (name: string) => `Actions for ${name}`,
  versionNumber: (number: number) => `v${number}`,
  private: 'Private',
  drawFailed: 'This could not be shown',
  folders: 'Folders',
  foldersFailed: 'Its folders could not be listed',
  folderActions: 'Actions for this folder',
  columns: 'Columns',
  resetColumns: 'Reset',
  columnWidth: (column: string) => `Width of ${column}`,
  goUp: 'Go to the folder above',
  shortcuts: 'Keyboard shortcuts',
  shortcutMove: 'Move and select',
  shortcutExtend: 'Extend the selection',
  shortcutTick: 'Tick or untick the row',
  shortcutMenu: 'Open the menu',
  keyName: (key: string) => key,

  emptyFolder: 'This folder is empty',
  emptyFolderHint: 'Drop files here to upload them.',
  noMatches: 'No matches',
  noMatchesHint: (search: string) => `Nothing below this folder has "${search}" in its path.`,
  missingFolder: 'This folder does not exist',
  missingFolderHint: 'It may have been moved or deleted.',
  trashIsEmpty: 'The trash is empty',
  nothingTrashedHere: 'Nothing from this folder is in the trash',
  trashHint: 'Deleted files wait here, and count towards your storage, until you remove them.',
  goHome: 'Go to Home',

  selection: 'Selection',
  select: (name: string) => `Select ${name}`,
  selectAll: 'Select all',
  clearSelection: 'Clear selection',
  selectionActions: 'Actions for the selection',
  selected: (count: number) => `${language.number(count)} selected`,
  selectedItems: (count: number) => `${items(count)} selected`,
  selectFailed: 'Failed to select those rows',
  rangeTooLong: (limit: number) => `A range can have at most ${items(limit)}. Use Select all.`,

  choose: (count: number): string =>
    count > 1 ? `Choose ${language.number(count)} files` : 'Choose',
  pickPublishes: 'What you choose becomes public.',
  pickFailed: 'Failed to choose the file',

  ...actionMessages(language),
  ...uploadMessages(language),
});

/** The editor and the details panel add their own English when they load. */
export type StorageMessages = ReturnType<typeof storageMessages> &
  typeof editorMessages &
  ReturnType<typeof detailsMessages>;

declare module '@stowage/react-core' {
  interface Messages {
    storage: StorageMessages;
  }
}

export type EagerMessages = ReturnType<typeof storageMessages>;

export function useStorageMessages(): EagerMessages {
  return useMessages('storage', storageMessages);
}
