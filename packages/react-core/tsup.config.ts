import { reactLibraryBuild } from '../../scripts/library-build';
import { oneEagerChunk } from '../../scripts/one-eager-chunk';

// The subpath entries import the main one by name. CJS has no shared chunks, so a relative import
// would give each of them a context of its own.
export default reactLibraryBuild(
  [
    'index',
    'activity',
    'browser',
    'controls',
    'csv',
    'dialog',
    'languages',
    'live',
    'menu',
    'popover',
  ].map((name) => `src/${name}.ts`),
  {
    external: ['@stowage/react-core'],
    esbuildPlugins: [oneEagerChunk('src/index.ts')],
  },
  ['src/styles.css', 'src/base.css'],
);
