import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

const onServer = { resolve: { conditions: ['@stowage/source', ...defaultServerConditions] } };

export default defineConfig({
  resolve: { conditions: ['@stowage/source', ...defaultClientConditions] },
  // Vitest runs a global set-up in the second of these.
  environments: { ssr: onServer, __vitest__: onServer },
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
