import { isTypesOnly, reactLibraryBuild } from '../../scripts/library-build';
import { oneEagerChunk } from '../../scripts/one-eager-chunk';
import { buildMonaco, importBuiltMonaco } from './monaco-build';

const BROWSER = ['src/index.ts', 'src/hooks.ts', 'src/parts.ts', 'src/picker.ts'];
const FIELD = 'src/field.ts';

// The main entry imports the others by name. CJS has no shared chunks, so a relative import would
// give each entry a context of its own.
const external = ['field', 'hooks', 'parts', 'picker'].map(
  (entry) => `@stowage/react-storage/${entry}`,
);

// The field's code is built apart, so that it shares no chunk with the file browser. Its lazy parts
// don't import its entry, or esbuild would put that in the first paint of every host of the main one.
export default isTypesOnly
  ? reactLibraryBuild([...BROWSER, FIELD], { external })
  : [
      ...reactLibraryBuild(BROWSER, {
        external,
        esbuildPlugins: [
          importBuiltMonaco,
          oneEagerChunk('src/parts.ts', 'src/parts/interaction.ts'),
        ],
        onSuccess: buildMonaco,
      }),
      ...reactLibraryBuild([FIELD], {}, ['src/field.css']),
    ];
