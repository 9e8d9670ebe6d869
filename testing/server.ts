import { afterAll, beforeAll } from 'vitest';
import { startTestServer } from './start-server';

/** One server for the tests of a file or a `describe`. Each test makes its own workspace in it. */
export function serverForTests(env = {}) {
  const server = {} as Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    Object.setPrototypeOf(server, await startTestServer(env));
  });
  afterAll(() => server.stop());
  return server;
}
