export { type Appearance, CdnProvider, type CdnProviderProps } from '@stowage/react-core';
