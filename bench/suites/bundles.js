import { join } from 'node:path';
import { FILE_BROWSER, weigh } from '../../scripts/bundle-size.mjs';
import { ROOT } from '../../scripts/workspace.mjs';
import { PEERS } from '../tools/programs.js';

export const title = 'File browsers: JS and CSS in kB, minified and gzipped, without React';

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
};

export async function measure() {
  const sizes = { Stowage: await weigh(FILE_BROWSER, join(ROOT, 'apps/console')) };
  for (const [name, contents] of Object.entries(THEIRS)) sizes[name] = await weigh(contents, PEERS);
  return Object.fromEntries(
    Object.entries(sizes).map(([name, { firstPaint, whole }]) => [
      name,
      { 'first paint': firstPaint / 1000, 'with lazy parts, but Monaco': whole / 1000 },
    ]),
  );
}
