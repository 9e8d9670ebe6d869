import { afterAll, beforeAll } from 'vitest';
import { createBackEnds } from '../../../../../../testing/back-ends';
import { startTestServer } from '../../../../../../testing/start-server';

export const SECRET = 'the same on every server';

/** An empty database and bucket, and servers on them that each have a data folder of their own. */
export async function createFleet() {
  const { env, remove } = await createBackEnds();
  const servers = [];
  return {
    env,
    async add(settings = {}) {
      const server = await startTestServer({ ...env, SECRET, ...settings });
      servers.push(server);
      return server;
    },
    async remove() {
      for (const server of servers) await server.stop();
      await remove();
    },
  };
}

/** One fleet for the tests of a file. */
export function fleetForTests() {
  const fleet = {} as Awaited<ReturnType<typeof createFleet>>;
  beforeAll(async () => {
    Object.assign(fleet, await createFleet());
  });
  afterAll(() => fleet.remove());
  return fleet;
}

/** The same URL at another server, as a load balancer might send it. */
export function on(server, url) {
  const { pathname, search } = new URL(url);
  return server.cdnUrl + pathname + search;
}
