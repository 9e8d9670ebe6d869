// An entry of their own, since some bundlers put all that the main one imports in the first paint.
export { useDownload } from './downloads/use-download';
export { type Files, useFiles } from './queries/use-files';
export { type Uploads, useUploads } from './uploads/use-uploads';
