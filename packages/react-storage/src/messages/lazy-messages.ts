import { type Language, useMessages } from '@stowage/react-core';
import { actionMessages } from './action-messages';
import { interactionMessages } from './interaction-messages';
import { obstacleMessages } from './obstacle-messages';
import { reviewMessages } from './review-messages';
import { tagMessages } from './tag-messages';
import { uploadMessages } from './upload-messages';

/** The strings that load earlier, and those of the menus, dialogs and toasts. */
export const lazyMessages = (language: Language) => ({
  ...interactionMessages(language),
  ...actionMessages(language),
  ...uploadMessages(language),
  ...obstacleMessages(language),
  ...tagMessages(language),
  ...reviewMessages(language),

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

  folders: 'Folders',
  foldersFailed: 'Its folders could not be listed',
  folderActions: 'Actions for this folder',
  authorIsApiKey: 'API key',
  authorIsUploadKey: 'Upload key',
  authorIsVisitor: 'Visitor of a link',
  shared: 'Shared by link',
  columnWidth: (column: string) => `Width of ${column}`,
  resetColumns: 'Reset',
  shortcutMove: 'Move and select',
  shortcutExtend: 'Extend the selection',
  shortcutTick: 'Tick or untick the row',
  shortcutMenu: 'Open the menu',
  keyName: (key: string) => key,

  downloading: (name: string, percent: number) =>
    `Downloading ${name}... ${language.number(percent)}%`,
  preparingDownload: (name: string) => `Preparing ${name}...`,

  clearSelection: 'Clear selection',
  selectionActions: 'Actions for the selection',
  selected: (count: number) => `${language.number(count)} selected`,
});

export type LazyMessages = ReturnType<typeof lazyMessages>;

export function useLazyMessages(): LazyMessages {
  return useMessages('storage', lazyMessages);
}
