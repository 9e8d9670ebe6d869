import { libraryBuild } from '../../scripts/library-build';

// Node can't require mime, so it is bundled.
export default libraryBuild(['src/index.ts', 'src/rules.ts']);
