import { libraryBuild } from '../../scripts/library-build';

// The part of tus-js-client that we use is not in a form that Node can require, so it is bundled.
// It imports js-base64 and url-parse, which is why they are among our dependencies.
export default libraryBuild(['src/index.ts', 'src/rules.ts']);
