export type { Entry, FileEntry, FolderEntry, Selection } from '@stowage/api-client';
export {
  type Appearance,
  CdnProvider,
  type CdnProviderProps,
  useActor,
  useCdn,
} from '@stowage/react-core';
export { useDownload } from './actions/use-download';
export { FileBrowser } from './browser/file-browser';
export type { EntryAction, FileActionEvent, FileBrowserProps, FileView } from './browser/props';
export type { FilesQuery, Sorting } from './listing/queries';
export { type Files, useFiles } from './listing/use-files';
export type { StorageMessages } from './messages';
export { FilePicker, type FilePickerProps } from './picker/file-picker';
export type { UploadProgress } from './uploads/queue-view';
export { type Uploads, useUploadListener, useUploads } from './uploads/use-uploads';
