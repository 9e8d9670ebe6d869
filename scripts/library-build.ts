import type { Options } from 'tsup';
import { bundledIcons } from './bundled-icons';
import { libraryNotices } from './notices.mjs';
import { oneReactImport } from './one-react-import';

/** Set by `buildTypes` in workspace.mjs. */
export const isTypesOnly = process.env.STOWAGE_BUILD === 'types';

/** How every published package is built: ESM and CJS for each entry, or else its types. */
export function libraryBuild(entry: string[], options?: Options): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    // `npm run typecheck` checks the source.
    dts: isTypesOnly && { only: true, compilerOptions: { noCheck: true } },
    silent: true,
    ...options,
    esbuildPlugins: [libraryNotices, ...(options?.esbuildPlugins ?? [])],
  };
}

/** The same, with the package's stylesheets and the directive that server components need. */
export function reactLibraryBuild(
  entry: string[],
  options?: Options,
  stylesheets = ['src/styles.css'],
): Options[] {
  const banner = { js: '"use client";' };
  const code = libraryBuild(entry, {
    banner,
    // Or tsup would make them external before `oneReactImport` is asked.
    noExternal: [/^react(\/jsx-runtime)?$/],
    ...options,
    esbuildPlugins: [oneReactImport, bundledIcons, ...(options?.esbuildPlugins ?? [])],
  });
  if (isTypesOnly) return [code];
  return [
    code,
    {
      entry: stylesheets,
      // Old enough that nesting is flattened, which not every host's CSS tools can read.
      target: 'chrome100',
      noExternal: [/\.css$/],
      silent: true,
    },
  ];
}
