// Bundles the built packages as a host would, and checks what the first paint needs against its budget.
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from './workspace.mjs';

const BUDGET = 65_000;

const { outputFiles, metafile } = await build({
  stdin: {
    contents: `
      export { CdnProvider, FileBrowser } from '@stowage/react-storage';
      import '@stowage/react-storage/styles.css';
    `,
    resolveDir: join(ROOT, 'apps/console'),
  },
  bundle: true,
  minify: true,
  splitting: true,
  format: 'esm',
  external: ['react', 'react-dom'],
  outdir: 'out',
  write: false,
  logLevel: 'error',
  metafile: true,
});

/** The entry, its stylesheet, and whatever it imports statically. */
const firstPaint = new Set(['out/stdin.js', 'out/stdin.css']);
for (const output of firstPaint) {
  for (const { path, kind, external } of metafile.outputs[output]?.imports ?? []) {
    if (kind === 'import-statement' && !external) firstPaint.add(path);
  }
}

let size = 0;
for (const output of firstPaint) {
  const file = outputFiles.find(({ path }) => basename(path) === basename(output));
  if (!file) throw new Error(`The bundle has no ${output}.`);
  size += gzipSync(file.contents).length;
}

console.log(
  `CdnProvider + FileBrowser, first paint: ${(size / 1000).toFixed(1)} kB of ${BUDGET / 1000} kB (gzip, without React)`,
);
if (size > BUDGET) process.exitCode = 1;
