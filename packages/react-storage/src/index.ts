export { type Appearance, CdnProvider, type CdnProviderProps } from '@stowage/react-core';
export { FileBrowser, type FileBrowserProps } from './browser/file-browser';
export type { StorageMessages } from './messages';
