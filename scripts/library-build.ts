import type { Options } from 'tsup';

/** How every published package is built: ESM, CJS and types for each entry. */
export function libraryBuild(entry: string[], options?: Options): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    // `npm start` needs no types, and they are most of the build's time.
    dts: process.env.SKIP_TYPES ? false : { compilerOptions: { customConditions: [] } },
    clean: true,
    silent: true,
    ...options,
  };
}

/** The same, with the package's stylesheet and the directive that server components need. */
export function reactLibraryBuild(entry: string[], options?: Options): Options[] {
  return [
    libraryBuild(entry, { banner: { js: '"use client";' }, clean: ['!styles.css'], ...options }),
    { entry: ['src/styles.css'], target: 'esnext', noExternal: [/\.css$/], silent: true },
  ];
}
