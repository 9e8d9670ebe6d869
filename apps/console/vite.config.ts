import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { appNotices } from '../../scripts/notices.mjs';

const CORE_STYLES = new URL('../../packages/react-core/src/styles.css', import.meta.url);

const CORE = /packages[\\/](api-client|react-core)[\\/]/;

/** Writes a gzipped copy beside each script and stylesheet, for the server to send as it is. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
    }
  },
};

export default defineConfig({
  plugins: [react(), precompress, appNotices],
  resolve: {
    // The packages' source, so that a change to a widget reloads at once.
    conditions: ['@stowage/source', ...defaultClientConditions],
    // Vite resolves a CSS @import without those conditions, and would take the last build's.
    alias: { '@stowage/react-core/styles.css': fileURLToPath(CORE_STYLES) },
  },
  logLevel: 'warn',
  build: {
    assetsDir: 'static',
    rolldownOptions: {
      input: ['index.html', 'share.html'],
      // What both pages start with would otherwise be some thirty chunks, which compress badly.
      output: { codeSplitting: { groups: [{ name: 'core', tags: ['$initial'], test: CORE }] } },
    },
    // Monaco is one 4 MB chunk, which loads only when a file is edited.
    chunkSizeWarningLimit: 4500,
  },
  server: {
    port: 5173,
    strictPort: true,
    proxy: { '/v1': `http://127.0.0.1:${process.env.PORT || 8080}` },
  },
});
