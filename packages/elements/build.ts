// One folder of ES modules, React and the styles included. The server serves the same that npm ships.
import { mkdir, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { isTypesOnly } from '../../scripts/library-build';
import { libraryNotices } from '../../scripts/notices.mjs';
import { manifest } from './manifest';

await (isTypesOnly ? declareTypes() : bundle());

async function declareTypes(): Promise<void> {
  await (await import('tsup')).build({
    entry: ['src/elements.ts', 'src/jsx.ts', 'src/vue.ts'],
    format: 'esm',
    dts: { only: true },
    external: ['react', 'vue'],
    silent: true,
  });
}

async function bundle(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ['src/elements.ts'],
    outdir: 'dist',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    // Every package gets this one's React 18, which is 20 kB lighter than 19 when gzipped.
    alias: { react: 'react', 'react-dom': 'react-dom' },
    write: false,
    metafile: true,
    logLevel: 'error',
    plugins: [
      libraryNotices,
      {
        name: 'stylesheets-as-text',
        setup({ onResolve, onLoad }) {
          const namespace = 'stylesheet';
          onResolve({ filter: /\.css\?inline$/ }, ({ path }) => ({ path, namespace }));
          onLoad({ filter: /./, namespace }, async ({ path }) => {
            const entryPoints = [path.replace('?inline', '')];
            const built = await build({ entryPoints, bundle: true, minify: true, write: false });
            return { contents: built.outputFiles[0]?.text, loader: 'text' };
          });
        },
      },
    ],
  });

  await mkdir('dist', { recursive: true });
  await writeFile('dist/custom-elements.json', JSON.stringify(manifest, null, 2));
  for (const { path, contents } of outputFiles) {
    await writeFile(path, contents);
    await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  }
}
