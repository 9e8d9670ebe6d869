import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Bundles the server's present source, without the console, and gives the path of its bin. So no
 * test needs a build, and a process starts in a third of the time that it takes under tsx.
 */
export async function bundleServer() {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['main.ts', 'db/sqlite-worker.js', 'media/minify-process.js'].map(
      (file) => `apps/server/src/${file}`,
    ),
    entryNames: '[name]',
    alias: {
      '@stowage/api-client': './packages/api-client/src/index',
      '@stowage/api-client/node': './packages/api-client/src/node',
      '@stowage/api-client/rules': './packages/api-client/src/rules',
    },
    packages: 'external',
    platform: 'node',
    format: 'esm',
    bundle: true,
    splitting: true,
    outdir: 'unused',
    write: false,
  });

  // Test files run side by side, so each file arrives whole, in a folder named for the contents.
  const hash = createHash('sha256').update(outputFiles.map((file) => file.hash).join());
  const folder = join(ROOT, 'node_modules/.cache/stowage', hash.digest('hex').slice(0, 16));
  await mkdir(folder, { recursive: true });
  for (const { path, text } of [
    { path: 'package.json', text: '{"type":"module"}' },
    ...outputFiles,
  ]) {
    const draft = join(folder, randomUUID());
    await writeFile(draft, text);
    await rename(draft, join(folder, basename(path)));
  }
  return join(folder, 'main.js');
}
