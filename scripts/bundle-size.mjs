import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** What a partner's page imports to show the file browser. */
export const FILE_BROWSER = `
  export { CdnProvider, FileBrowser } from '@stowage/react-storage';
  import '@stowage/react-storage/styles.css';
`;

/** What a partner's form imports to take files. */
export const FILE_FIELD = `
  export { CdnProvider, FileField } from '@stowage/react-storage/field';
  import '@stowage/react-storage/field.css';
`;

/** The chunk that a file browser asks for as it mounts, and paints without. */
const INTERACTION = /\/interaction-/;

/**
 * Bundles a module as a host would, and weighs its JS and CSS: minified, gzipped, without React.
 * @param {string} contents
 * @param {string} resolveDir
 * @returns The bytes that the first paint needs, those that interaction adds, those with every lazy
 *   part but Monaco, and those of the largest of these parts. Also the first paint's JS.
 */
export async function weigh(contents, resolveDir) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    splitting: true,
    format: 'esm',
    external: ['react', 'react-dom', './monaco/index.js'],
    outdir: 'out',
    write: false,
    logLevel: 'error',
    metafile: true,
  });

  /**
   * @param {string[]} kinds The kinds of import to follow.
   * @param {RegExp} from By default, the entry and its stylesheet.
   */
  function sizesThrough(kinds, from = /\/stdin\./) {
    const reached = new Set(Object.keys(metafile.outputs).filter((it) => from.test(it)));
    for (const output of reached) {
      for (const { path, kind, external } of metafile.outputs[output]?.imports ?? []) {
        if (kinds.includes(kind) && !external) reached.add(path);
      }
    }
    const names = new Set([...reached].map((output) => basename(output)));
    const files = outputFiles.filter(({ path }) => names.has(basename(path)));
    if (files.length !== names.size) throw new Error('The bundle lacks some of its own chunks.');
    return new Map(files.map(({ path, contents }) => [path, gzipSync(contents).length]));
  }

  const first = sizesThrough(['import-statement']);
  const interactive = new Map([...first, ...sizesThrough(['import-statement'], INTERACTION)]);
  const all = sizesThrough(['import-statement', 'dynamic-import']);
  const sum = (/** @type {Map<string, number>} */ sizes) =>
    [...sizes.values()].reduce((a, b) => a + b);
  return {
    firstPaint: sum(first),
    interaction: sum(interactive) - sum(first),
    firstPaintCode: outputFiles
      .filter(({ path }) => first.has(path) && path.endsWith('.js'))
      .map(({ text }) => text)
      .join('\n'),
    whole: sum(all),
    largestChunk: Math.max(0, ...[...all].map(([path, size]) => (first.has(path) ? 0 : size))),
  };
}

/**
 * The bytes that the server sends before a custom element can paint: the script, React and the widget.
 * @param {string} folder The elements' build.
 * @param {string} widget
 */
export function weighElement(folder, widget) {
  const isStart = new RegExp(`^(elements|(roots|${widget})-\\w+)\\.js$`);
  const files = new Set(readdirSync(folder).filter((file) => isStart.test(file)));
  if (files.size < 3) throw new Error(`The build lacks the chunks of ${widget}.`);
  let bytes = 0;
  for (const file of files) {
    bytes += statSync(join(folder, `${file}.gz`)).size;
    const code = readFileSync(join(folder, file), 'utf8');
    for (const [, name = ''] of code.matchAll(/(?:from|import)"\.\/([^"]+)"/g)) files.add(name);
  }
  return bytes;
}
