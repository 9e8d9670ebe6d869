import { reactLibraryBuild } from '../../scripts/library-build';
import { oneEagerChunk } from '../../scripts/one-eager-chunk';
import { buildMonaco, importBuiltMonaco } from './monaco-build';

// The widgets import the parts by name. CJS has no shared chunks, so a relative import would give
// each entry a context of its own.
export default reactLibraryBuild(['src/index.ts', 'src/parts.ts'], {
  external: ['@stowage/react-storage/parts'],
  esbuildPlugins: [importBuiltMonaco, oneEagerChunk('src/parts.ts')],
  onSuccess: buildMonaco,
});
