import { reactLibraryBuild } from '../../scripts/library-build';
import { buildMonaco, importBuiltMonaco } from './monaco-build';

export default reactLibraryBuild(['src/index.ts', 'src/parts.ts'], {
  esbuildPlugins: [importBuiltMonaco],
  onSuccess: buildMonaco,
});
