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
export {
  type Files,
  type Uploads,
  useDownload,
  useFiles,
  useUploads,
} from '@stowage/react-storage/hooks';
export { FilePicker, type FilePickerProps } from '@stowage/react-storage/picker';
export type { EntryAction, FileBrowserProps } from './context/props';
export type { StorageMessages } from './messages/all-messages';
export type { ColumnLayout, FileView, Sorting } from './model/listing';
export type { FileClipboard } from './model/state';
export type { FileBrowserState } from './model/store';
export type { FilesQuery } from './queries/listings';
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
export { useUploadListener } from './uploads/use-upload-listener';
export { FileBrowser } from './widgets/file-browser';
export { Image, type ImageProps } from './widgets/image';
export { ShareList } from './widgets/share-list';
