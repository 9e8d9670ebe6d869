export { type Appearance, CdnProvider, type CdnProviderProps } from '@stowage/react-core';
export { MemberTable, type MemberTableProps } from './members/member-table';
export type { WorkspaceMessages } from './messages/use-messages';
export { WorkspacePicker, type WorkspacePickerProps } from './picker/workspace-picker';
export { WorkspaceSettings, type WorkspaceSettingsProps } from './settings/workspace-settings';
