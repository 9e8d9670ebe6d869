// What the parts do after their first paint. It is one module, so that it loads as one chunk.

export { DetailsBox } from './details-box';
export { ColumnResizer } from './list/column-resizer';
export { ListInteraction } from './list/list-interaction';
export { RootInteraction } from './root/root-interaction';
export { UploadWatch } from './upload-watch';
