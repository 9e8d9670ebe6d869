import type { Plugin } from 'esbuild';

const RUNTIME = 'react/jsx-runtime';

/** Imports React's JSX functions once. esbuild would repeat the import for each source file, under a new name. */
export const oneJsxImport: Plugin = {
  name: 'one-jsx-import',
  setup({ initialOptions, onResolve, onLoad }) {
    const namespace = 'jsx';
    // Under another name, since tsup has made the real one external before this plugin is asked.
    initialOptions.jsxImportSource = 'stowage-jsx';
    onResolve({ filter: /^stowage-jsx\// }, () => ({ path: 'runtime', namespace }));
    onLoad({ filter: /./, namespace }, () => ({
      contents: `export { Fragment, jsx, jsxs } from '${RUNTIME}';`,
    }));
  },
};
