import { availableParallelism } from 'node:os';
import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

/** Tests that need PostgreSQL and an S3 server, which `npm run test:scale` provides. */
const SCALE_TESTS = 'apps/server/src/**/*.scale.test.ts';

/** Their subject is the same on any database and store, so `npm run test:scale` leaves them out. */
const SAME_AT_SCALE = [
  'app/callers.test.ts',
  'app/faults/unreachable-smtp.test.ts',
  'base/**',
  'delivery/recipes/**',
  'delivery/location.test.ts',
  'http/security-headers.test.ts',
  'media/**',
].map((tests) => `apps/server/src/${tests}`);

const isAtScale = process.env.TEST_DATABASE_URL !== undefined;

// Node is given these too, and can't load what the AWS SDK offers to bundlers under `module`.
const nodeConditions = defaultServerConditions.filter((condition) => condition !== 'module');
const onServer = { resolve: { conditions: ['@stowage/source', ...nodeConditions] } };

export default defineConfig({
  resolve: { conditions: ['@stowage/source', ...defaultClientConditions] },
  // Vitest runs a global set-up in the second of these.
  environments: { ssr: onServer, __vitest__: onServer },
  test: {
    // One more than the cores, since some tests wait for a real time-out.
    maxWorkers: availableParallelism() + 1,
    // Loading and warming up the server or React anew would cost more than most files' tests.
    isolate: false,
    setupFiles: ['testing/reset-globals.ts'],
    // These only end a test that hangs. Beside the other workers, a sound one can take four times as
    // long as it does alone, so no test has a limit of its own.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    silent: 'passed-only',
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{apps/server,packages/api-client}/src/**/*.test.ts'],
          exclude: [SCALE_TESTS, ...(isAtScale ? SAME_AT_SCALE : [])],
        },
      },
      {
        extends: true,
        test: {
          name: 'scale',
          include: isAtScale ? [SCALE_TESTS] : [],
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{apps/console,packages/react-*}/src/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          globalSetup: 'testing/shared-server.ts',
          setupFiles: ['testing/dom-setup.ts'],
        },
      },
    ],
  },
});
