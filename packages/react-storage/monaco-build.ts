// Monaco's own modules import stylesheets, a font and workers, which every bundler must be taught
// about. So the package ships it as plain ES modules in dist/monaco, which need no configuration.
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { libraryNotices } from '../../scripts/notices.mjs';

const OUT = 'dist/monaco';

const SHARED = {
  bundle: true,
  minify: true,
  target: 'es2022',
  write: false,
  define: {
    // A host's bundler would look for the files that these URLs name. They are never used.
    'import.meta.url': 'location.href',
    // A host's own Monaco reads the usual name, and must not be given our workers, nor we theirs.
    'globalThis.MonacoEnvironment': 'globalThis.StowageMonacoEnvironment',
  },
} satisfies BuildOptions;

/** Points the package's import of `monaco-bundle` at the built one. */
export const importBuiltMonaco: Plugin = {
  name: 'import-built-monaco',
  setup({ onResolve }) {
    onResolve({ filter: /\/monaco-bundle$/ }, () => ({
      path: './monaco/index.js',
      external: true,
    }));
  },
};

/** Does for `?worker` what Vite does, but with the worker's code in a string. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\?worker$/ }, ({ path }) => ({
      path: path.replace('?worker', ''),
      namespace: 'worker',
    }));
    onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => {
      const { outputFiles } = await build({ ...SHARED, entryPoints: [path] });
      const code = JSON.stringify(outputFiles.map(({ text }) => text));
      return {
        contents: `
          const url = URL.createObjectURL(new Blob(${code}, { type: 'text/javascript' }));
          export default function () { return new Worker(url); }`,
      };
    });
  },
};

export async function buildMonaco(): Promise<void> {
  const { outputFiles } = await build({
    ...SHARED,
    external: ['react'],
    metafile: true,
    entryPoints: { index: 'src/editor/monaco-bundle.ts' },
    format: 'esm',
    splitting: true,
    outdir: OUT,
    loader: { '.ttf': 'dataurl' },
    plugins: [inlineWorkers, libraryNotices],
  });
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const css = JSON.stringify(`/*monaco*/${files.get('index.css')}`);
  const addStyles = `document.head.appendChild(document.createElement("style")).textContent=${css};`;
  files.set('index.js', addStyles + files.get('index.js'));

  await mkdir(OUT, { recursive: true });
  for (const [name, text] of files)
    if (name.endsWith('.js')) await writeFile(join(OUT, name), text);
}
