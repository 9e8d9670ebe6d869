import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    main: 'src/main.ts',
    'sqlite-worker': 'src/db/sqlite-worker.js',
    'minify-process': 'src/media/minify-process.js',
    'render-process': 'src/media/images/render-process.js',
  },
  format: 'esm',
  target: 'node20',
  silent: true,
  // Workspace code is bundled in, so that the root package installs with no other of ours.
  skipNodeModulesBundle: true,
  noExternal: [/^@stowage\//],
  esbuildOptions(options) {
    options.conditions = ['@stowage/source'];
  },
});
