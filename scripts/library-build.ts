import type { Options } from 'tsup';
import { libraryNotices } from './notices.mjs';

/** How every published package is built: ESM, CJS and types for each entry. */
export function libraryBuild(entry: string[], options?: Options): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    dts: true,
    silent: true,
    ...options,
    esbuildPlugins: [libraryNotices, ...(options?.esbuildPlugins ?? [])],
  };
}

/** The same, with the package's stylesheet and the directive that server components need. */
export function reactLibraryBuild(entry: string[], options?: Options): Options[] {
  return [
    libraryBuild(entry, { banner: { js: '"use client";' }, ...options }),
    {
      entry: ['src/styles.css'],
      // Old enough that nesting is flattened, which not every host's CSS tools can read.
      target: 'chrome100',
      noExternal: [/\.css$/],
      silent: true,
    },
  ];
}
