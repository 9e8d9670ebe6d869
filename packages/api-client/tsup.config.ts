import { libraryBuild } from '../../scripts/library-build';
import { oneEagerChunk } from '../../scripts/one-eager-chunk';

// Node can't require mime, so it is bundled. The rules are built apart: in chunks shared with the
// client, those that only its lazy code uses would be in the first paint of whoever imports any rule.
export default [
  libraryBuild(['src/index.ts'], { esbuildPlugins: [oneEagerChunk('src/index.ts')] }),
  libraryBuild(['src/rules.ts']),
  libraryBuild(['src/node.ts'], { removeNodeProtocol: false }),
];
