// The parts of a file browser, for `import * as Files from '@stowage/react-storage/parts'`.
export { useAction } from './actions/use-actions';
export { useFileBrowser } from './context/store-context';
export { Action, type ActionProps } from './parts/action';
export { Breadcrumb } from './parts/breadcrumb';
export { Details, type DetailsProps } from './parts/details';
export { Dialog, type DialogProps } from './parts/dialog';
export { DropZone, type DropZoneProps } from './parts/drop-zone';
export { List, type ListProps } from './parts/list/list';
export { Preview, type PreviewProps } from './parts/preview';
export { Quota } from './parts/quota';
export { Root, type RootProps } from './parts/root/root';
export { Search } from './parts/search';
export { SelectionBar } from './parts/selection-bar';
export { Title } from './parts/title';
export { Toolbar } from './parts/toolbar';
export { Tree } from './parts/tree/tree';
export { UploadQueue } from './parts/upload-queue';
export { UploadStatus } from './parts/upload-status';
