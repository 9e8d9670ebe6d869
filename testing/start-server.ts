import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../apps/server/src/config';
import { startServer } from '../apps/server/src/server';

/** The real server, on free ports and a data folder of its own, with a clock that tests can move. */
export async function startTestServer(env = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'stowage-test-'));
  let skipped = 0;
  const clock = { now: () => Date.now() + skipped };
  const start = (ports) =>
    startServer(readSettings({ DATA_DIR: dataDir, ...ports, ...env }), clock);

  let running = await start({ PORT: '0', CDN_PORT: '0' });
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
    async restart() {
      await running.close();
      running = await start({ PORT: String(port), CDN_PORT: String(cdnPort) });
    },
    async stop() {
      await running.close();
      await rm(dataDir, { recursive: true });
    },
  };
}
