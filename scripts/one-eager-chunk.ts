import { readFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * Keeps what an entry loads at once in one chunk. esbuild makes a chunk for each set of lazy modules
 * that share some code, which cuts a first paint into dozens of files that compress badly, in our
 * build and again in a host's. With every lazy module importing the entry, there is only one such set.
 * @param next A lazy module that is asked for at once, and is to be one chunk likewise.
 */
export function oneEagerChunk(entry: string, next?: string): Plugin {
  return {
    name: 'one-eager-chunk',
    setup({ initialOptions, onResolve, onLoad }) {
      if (!initialOptions.splitting) return;
      const targets = [entry, next ?? []].flat().map((file) => resolve(file));
      const lazy = new Set<string>();

      onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) => {
        if (kind === 'dynamic-import') lazy.add(resolve(resolveDir, path));
        return undefined;
      });

      onLoad({ filter: /[\\/]src[\\/].*\.tsx?$/ }, async ({ path }) => {
        if (!lazy.has(path.slice(0, -extname(path).length))) return;
        const source = await readFile(path, 'utf8');
        const loader = extname(path) === '.tsx' ? 'tsx' : 'ts';
        const imports = targets.map((target) => `import ${JSON.stringify(target)};`);
        return { contents: [source, ...imports].join('\n'), loader };
      });
    },
  };
}
