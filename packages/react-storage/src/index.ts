export type {
  ConflictPolicy,
  Entry,
  FileEntry,
  FolderEntry,
  ListFilters,
  Selection,
  UploadProgress,
} from '@stowage/api-client';
export {
  type Appearance,
  CdnProvider,
  type CdnProviderProps,
  useActor,
  useCdn,
} from '@stowage/react-core';
export { type FieldFile, FileField, type FileFieldProps } from '@stowage/react-storage/field';
export type { EntryAction, FileBrowserProps } from './context/props';
export { useDownload } from './downloads/use-download';
export type { StorageMessages } from './messages/all-messages';
export type { ColumnLayout, FileView, Sorting } from './model/listing';
export type { FileClipboard } from './model/state';
export type { FileBrowserState } from './model/store';
export type { FilesQuery } from './queries/listings';
export { type Files, useFiles } from './queries/use-files';
export type { DetailsContext, DetailsSection } from './tables/details-section';
export type {
  ActionContext,
  ActionPlace,
  Confirmation,
  Destination,
  FileAction,
  FileActionEvent,
  OfferedAction,
  RunContext,
  UndoOffer,
} from './tables/file-action';
export type { FileColumn } from './tables/file-column';
export type { Icons } from './ui/icons';
export { type Uploads, useUploadListener, useUploads } from './uploads/use-uploads';
export { FileBrowser } from './widgets/file-browser';
export { FilePicker, type FilePickerProps } from './widgets/file-picker';
export { Image, type ImageProps } from './widgets/image';
export { ShareList } from './widgets/share-list';
