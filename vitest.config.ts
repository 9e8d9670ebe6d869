import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { conditions: ['@stowage/source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['@stowage/source', ...defaultServerConditions] } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    silent: 'passed-only',
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['{apps/server,packages/api-client}/src/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{apps/console,packages/react-*}/src/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          globalSetup: 'testing/shared-server.ts',
          setupFiles: 'testing/dom-setup.ts',
        },
      },
    ],
  },
});
