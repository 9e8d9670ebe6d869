import { libraryBuild } from '../../scripts/library-build';

// Node can require neither mime nor the part of tus-js-client that we use, so both are bundled. The
// second imports js-base64 and url-parse, which is why they are among our dependencies.
export default libraryBuild(['src/index.ts', 'src/rules.ts']);
