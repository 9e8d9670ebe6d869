import { reactLibraryBuild } from '../../scripts/library-build';
import { oneEagerChunk } from '../../scripts/one-eager-chunk';

// The subpath entries import the main one by name. CJS has no shared chunks, so a relative import
// would give each of them a context of its own.
export default reactLibraryBuild(
  ['src/index.ts', 'src/dialog.ts', 'src/menu.ts', 'src/popover.ts'],
  {
    external: ['@stowage/react-core'],
    esbuildPlugins: [oneEagerChunk('src/index.ts')],
  },
);
