import { useMessages } from '@stowage/react-core';

/** The strings of the first paint. */
export const storageMessages = () => ({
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

  open: 'Open',
  showDetails: 'Details',
  preview: 'Preview',
  edit: 'Edit',
  view: 'View',
  copyUrl: 'Copy URL',
  copyUuid: 'Copy uuid',
  download: 'Download',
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
});

export type EagerMessages = ReturnType<typeof storageMessages>;

export function useStorageMessages(): EagerMessages {
  return useMessages('storage', storageMessages);
}
