export { type Appearance, CdnProvider, type CdnProviderProps } from '@stowage/react-core';
export type { WorkspaceMessages } from './messages';
export { WorkspacePicker, type WorkspacePickerProps } from './picker/workspace-picker';
