import { readFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * Keeps what an entry loads at once in one chunk. esbuild makes a chunk for each set of lazy modules
 * that share some code, which cuts a first paint into dozens of files that compress badly, in our
 * build and again in a host's. With every lazy module importing the entry, there is only one such set.
 */
export function oneEagerChunk(entry: string): Plugin {
  return {
    name: 'one-eager-chunk',
    setup({ initialOptions, onResolve, onLoad }) {
      if (!initialOptions.splitting) return;
      const target = resolve(entry);
      const lazy = new Set<string>();

      onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) => {
        if (kind === 'dynamic-import') lazy.add(resolve(resolveDir, path));
        return undefined;
      });

      onLoad({ filter: /[\\/]src[\\/].*\.tsx?$/ }, async ({ path }) => {
        if (!lazy.has(path.slice(0, -extname(path).length))) return;
        const source = await readFile(path, 'utf8');
        const loader = extname(path) === '.tsx' ? 'tsx' : 'ts';
        return { contents: `${source}\nimport ${JSON.stringify(target)};`, loader };
      });
    },
  };
}
