import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../apps/server/src/app/server';
import { readSettings } from '../apps/server/src/base/config';
import { createBackEnds } from './back-ends';

/** The real server, on free ports and stores of its own, with a clock that tests can move. */
export async function startTestServer(env = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'stowage-test-'));
  const backEnds = env.DATABASE_URL ? undefined : await createBackEnds();
  let skipped = 0;
  const clock = { now: () => Date.now() + skipped };
  const changes = {};
  const start = (ports) =>
    startServer(
      readSettings({ DATA_DIR: dataDir, ...backEnds?.env, ...ports, ...env, ...changes }),
      clock,
    );

  async function clearUp() {
    await backEnds?.remove();
    await rm(dataDir, { recursive: true, force: true });
  }

  let running = await start({ PORT: '0', CDN_PORT: '0' }).catch(async (error) => {
    await clearUp();
    throw error;
  });
  const { port, cdnPort } = running.deps.config;
  return {
    url: `http://localhost:${port}`,
    cdnUrl: `http://localhost:${cdnPort}`,
    dataDir,
    get deps() {
      return running.deps;
    },
    skip(milliseconds) {
      skipped += milliseconds;
    },
    /** `changed` has the settings that are different from now on. */
    async restart(changed = {}) {
      await running.close();
      Object.assign(changes, changed);
      running = await start({ PORT: String(port), CDN_PORT: String(cdnPort) });
    },
    async stop() {
      await running.close();
      await clearUp();
    },
  };
}
