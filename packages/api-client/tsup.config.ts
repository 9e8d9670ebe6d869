import { copyFile } from 'node:fs/promises';
import { libraryBuild } from '../../scripts/library-build';

// The part of tus-js-client that we use is not in a form that Node can require, so it is bundled.
export default libraryBuild(['src/index.ts', 'src/rules.ts'], {
  onSuccess: () => copyFile('node_modules/tus-js-client/LICENSE', 'dist/LICENSE.tus-js-client'),
});
