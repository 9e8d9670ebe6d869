import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // The packages' source, so that a change to a widget reloads at once.
  resolve: { conditions: ['@stowage/source', ...defaultClientConditions] },
  logLevel: 'warn',
  build: { assetsDir: 'static' },
  server: {
    port: 5173,
    strictPort: true,
    proxy: { '/v1': `http://127.0.0.1:${process.env.PORT || 8080}` },
  },
});
