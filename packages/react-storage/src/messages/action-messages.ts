import type { Language } from '@stowage/react-core';
import { itemsIn } from './interaction-messages';

export const actionMessages = (language: Language, items = itemsIn(language)) => ({
  /** What a sentence about some rows calls them. One row has a name. */
  subject: (count: number, name?: string) => (name ? `"${name}"` : items(count)),
  serverError: 'Server error please inform us',

  downloaded: (name: string) => `Downloaded ${name} successfully`,
  downloadHandedOver: (name: string) => `Your browser is downloading ${name}`,

  fileName: 'File Name',
  folderName: 'Folder Name',
  noSlashes: 'A name cannot have a slash in it.',
  createAs: 'Create as',
  file: 'File',
  folder: 'Folder',
  creating: 'Creating...',
  created: 'Created',
  error: 'Error',

  renameFile: 'Rename File',
  renameFileHint: 'Enter a new name for this file',
  renameFolder: 'Rename Folder',
  renameFolderHint: 'Enter a new name for this folder',
  labelStays: (label: string) => `It is shown as "${label}", whatever its name.`,
  saveName: 'Save',
  saveAll: 'Save All',
  saveAllHint: (version: number) =>
    `Save renames version ${version} alone, and the old name goes on serving any others. Save All renames every version.`,
  versionLeft: (name: string, version: number) =>
    `"${name}" is still there, as version ${version}.`,
  fileRenamed: 'File renamed',
  folderRenamed: 'Folder renamed successfully',
  renameFileTaken: 'File already exists',
  renameFolderTaken: 'Folder with this name already exists',
  renameFileFailed: 'An error occurred',
  renameFolderFailed: 'Failed to rename folder',

  fileDuplicated: 'File duplicated',
  duplicateFailed: 'Failed to duplicate file',

  moveTitle: (subject: string) => `Move ${subject}`,
  moveHere: 'Move here',
  noSubfolders: 'No folders in here',
  moreFolders: 'Show more',
  moving: 'Moving...',
  moved: (subject: string, folder: string) => `Moved ${subject} to ${folder}`,
  moveFailed: (subject: string) => `Failed to move ${subject}`,
  moveAndPublishTitle: 'Make private files public?',
  moveAndPublishWarning: (folder: string) =>
    `${folder} is public. Once moved there, these files can be opened by anyone who has their URL.`,
  moveAndPublish: 'Move and make public',

  copying: 'Copying...',
  copied: (subject: string, folder: string) => `Copied ${subject} to ${folder}`,
  copyFailed: (subject: string) => `Failed to copy ${subject}`,
  nameTaken: (name: string) => `"${name}" already exists here`,
  namesMayBeTaken: 'What if some of these already exist here?',
  replaceFileHint: 'A replaced file keeps its address, and its earlier versions if Versions is on.',
  replaceFolderHint: 'Two folders are merged, and files with the same name are replaced.',
  forAll: (count: number) => `Do this for all ${items(count)}`,

  deleting: 'Deleting...',
  fileDeleted: 'File deleted',
  folderDeleted: 'Folder deleted successfully',
  itemsDeleted: (count: number) => `${items(count)} deleted`,
  folderNotFound: 'No files found in the folder',
  deleteFileFailed: 'Failed to delete file',
  deleteFolderFailed: 'Failed to delete folder',
  deleteItemsFailed: 'Failed to delete the selection',

  undoing: 'Undoing...',
  undone: 'Undone',
  movedBack: (subject: string) => `Moved ${subject} back`,
  broughtBack: (subject: string) => `Brought ${subject} back from the trash`,
  undoAndPublishWarning:
    'Undoing this moves private files back to a public folder, where anyone who has their URL can open them.',
  undoAndPublish: 'Undo and make public',
  undoFailed: 'Failed to undo',

  restoring: 'Restoring...',
  fileRestored: 'File restored successfully',
  folderRestored: 'Folder restored successfully',
  itemsRestored: (count: number) => `${items(count)} restored`,
  restoredAs: (name: string) => `It is now named "${name}".`,
  stillInTrash: (count: number) =>
    language.plural(count, {
      one: '# file that was deleted earlier is still in the trash.',
      other: '# files that were deleted earlier are still in the trash.',
    }),
  restoreTheRest: 'Restore all',
  restoreAndKeepBoth: 'Keep both',
  restoreFileTaken: 'File with this name already exists in destination',
  restoreFolderTaken: 'Folder with this name already exists in destination',
  restoreFileFailed: 'Failed to restore file',
  restoreFolderFailed: 'Failed to restore folder',
  restoreItemsFailed: 'Failed to restore the selection',

  purgeWarning: (subject: string) => `${subject} will be deleted for good. This cannot be undone.`,
  purgeContentsWarning: (name: string) =>
    `What the trash holds from "${name}" will be deleted for good. The folder itself, and the files still in it, stay. This cannot be undone.`,
  filePurged: 'File permanently deleted',
  folderPurged: 'Folder permanently deleted',
  itemsPurged: (count: number) => `${items(count)} permanently deleted`,
  fileNotInTrash: 'File not found in trash',
  folderNotInTrash: 'No files found in trash for this folder',
  purgeFileFailed: 'Failed to delete file permanently',
  purgeFolderFailed: 'Failed to delete folder permanently',
  purgeItemsFailed: 'Failed to delete the selection permanently',

  emptyTrashWarning:
    'Everything in the trash, from every folder, will be deleted for good. This cannot be undone.',
  trashHolds: (count: number, size: string) => `It holds ${items(count)}, ${size} in all.`,
  trashEmptied: 'Trash emptied',
  emptyTrashFailed: 'Failed to empty the trash',
});
