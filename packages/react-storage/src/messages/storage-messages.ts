import { type Language, useMessages } from '@stowage/react-core';
import { intakeMessages } from './intake-messages';

export const itemsIn =
  ({ plural }: Language) =>
  (count: number) =>
    plural(count, { one: '# item', other: '# items' });

/** The strings of the first paint. */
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
  tags: 'Tags',
  share: 'Share',
  actions: 'Actions',
  actionsFor: (name: string) => `Actions for ${name}`,
  versionNumber: (number: number) => `v${number}`,
  private: 'Private',
  drawFailed: 'This could not be shown',
  columns: 'Columns',
  filter: 'Filter',
  goUp: 'Go to the folder above',
  shortcuts: 'Keyboard shortcuts',

  selection: 'Selection',
  select: (name: string) => `Select ${name}`,
  selectAll: 'Select all',
  selectedItems: (count: number) => `${items(count)} selected`,
  selectFailed: 'Failed to select those rows',
  rangeTooLong: (limit: number) => `A range can have at most ${items(limit)}. Use Select all.`,

  choose: (count: number): string =>
    count > 1 ? `Choose ${language.number(count)} files` : 'Choose',
  pickPublishes: 'What you choose becomes public.',
  pickFailed: 'Failed to choose the file',

  items,
  actionFailed: (label: string) => `${label} failed`,
  open: 'Open',
  showDetails: 'Details',
  preview: 'Preview',
  edit: 'Edit',
  view: 'View',
  copyUrl: 'Copy URL',
  copyUuid: 'Copy uuid',
  download: 'Download',
  downloading: (name: string, percent: number) =>
    `Downloading ${name}... ${language.number(percent)}%`,
  downloadFailed: (name: string) => `Failed to download ${name}`,
  newFile: 'New File',
  newFolder: 'New Folder',
  rename: 'Rename',
  duplicate: 'Duplicate',
  move: 'Move',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  delete: 'Delete',
  undo: 'Undo',
  restore: 'Restore',
  purge: 'Delete Permanently',
  emptyTrash: 'Empty Trash',
  approve: 'Approve',
  reject: 'Reject',

  uploadFiles: 'Upload Files',
  dropToUpload: (folder: string) => `Drop to upload to ${folder}`,
  ...intakeMessages,
  tooManyFiles: (limit: number) => `There can be ${items(limit)} at most. The trash counts too.`,
  noRoom: 'The storage quota has no room for this. Old versions and the trash count too.',
  preparingDownload: (name: string) => `Preparing ${name}...`,
});

export type EagerMessages = ReturnType<typeof storageMessages>;

export function useStorageMessages(): EagerMessages {
  return useMessages('storage', storageMessages);
}
