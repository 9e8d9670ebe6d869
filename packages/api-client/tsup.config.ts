import { libraryBuild } from '../../scripts/library-build';
import { oneEagerChunk } from '../../scripts/one-eager-chunk';

// Node can't require mime, so it is bundled.
export default libraryBuild(['src/index.ts', 'src/rules.ts'], {
  esbuildPlugins: [oneEagerChunk('src/index.ts')],
});
