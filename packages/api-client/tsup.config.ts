import { libraryBuild } from '../../scripts/library-build';

export default libraryBuild(['src/index.ts', 'src/rules.ts']);
