import { join } from 'node:path';
import { FILE_BROWSER, FILE_FIELD, weigh } from '../../scripts/bundle-size.mjs';
import { ROOT } from '../../scripts/workspace.mjs';
import { PEERS } from '../tools/programs.js';

export const title =
  'File browsers and form fields: JS and CSS in kB, minified and gzipped, without React';

const OURS = { 'Stowage FileBrowser': FILE_BROWSER, 'Stowage FileField': FILE_FIELD };

const THEIRS = {
  SVAR: `
    export { Filemanager, Willow } from '@svar-ui/react-filemanager';
    import '@svar-ui/react-filemanager/all.css';
  `,
  'Chonky fork': `export { FullFileBrowser } from '@aperturerobotics/chonky';`,
  Amplify: `
    export { StorageBrowser } from '@aws-amplify/ui-react-storage';
    import '@aws-amplify/ui-react-storage/styles.css';
  `,
  // With the least that uploads: no camera, no cropper and no resuming.
  'Uppy Dashboard': `
    export { default as Uppy } from '@uppy/core';
    export { default as Dashboard } from '@uppy/react/dashboard';
    export { default as XHRUpload } from '@uppy/xhr-upload';
    import '@uppy/core/css/style.min.css';
    import '@uppy/dashboard/css/style.min.css';
  `,
  Uploadcare: `
    export { FileUploaderMinimal } from '@uploadcare/react-uploader';
    import '@uploadcare/react-uploader/core.css';
  `,
};

export async function measure() {
  const sizes = {};
  for (const [name, contents] of Object.entries(OURS)) {
    sizes[name] = await weigh(contents, join(ROOT, 'apps/console'));
  }
  for (const [name, contents] of Object.entries(THEIRS)) sizes[name] = await weigh(contents, PEERS);
  return Object.fromEntries(
    Object.entries(sizes).map(([name, { firstPaint, whole }]) => [
      name,
      { 'first paint': firstPaint / 1000, 'with lazy parts, but Monaco': whole / 1000 },
    ]),
  );
}
