import { reactLibraryBuild } from '../../scripts/library-build';

export default reactLibraryBuild(['src/index.ts']);
