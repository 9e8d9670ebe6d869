export { CdnProvider, type CdnProviderProps } from '@stowage/react-core';
export { FileField } from './field/file-field';
export type { FieldFile, FileFieldProps } from './field/props';
export type { StorageMessages } from './messages/all-messages';
