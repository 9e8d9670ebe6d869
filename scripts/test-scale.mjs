// Runs the server's tests on PostgreSQL and SeaweedFS, and the blob store's on MinIO too. Any
// arguments go to Vitest, in place of all.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMinio } from './services/minio.mjs';
import { ensurePgBouncer } from './services/pgbouncer.mjs';
import { startPostgres } from './services/postgres.mjs';
import { startSeaweedFs } from './services/seaweedfs.mjs';
import { childOptions, install } from './workspace.mjs';

install();
process.env.AWS_EC2_METADATA_DISABLED = 'true';
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

// Ctrl+C reaches the children too. This process outlives them, to clear up.
const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());

/** @type {(() => unknown)[]} */
const cleanUps = [];
try {
  ensurePgBouncer();
  for (const start of [startPostgres, startSeaweedFs, startMinio]) {
    const folder = mkdtempSync(join(tmpdir(), 'stowage-service-'));
    cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
    const service = await start(folder);
    cleanUps.push(service.stop);
    Object.assign(process.env, service.env);
  }

  const filters = process.argv.length > 2 ? process.argv.slice(2) : ['apps/server'];
  const vitest = spawn('vitest', ['run', '--project=node', '--project=scale', ...filters], {
    ...childOptions(),
    shell: false,
    signal: interruption.signal,
  });
  process.exitCode = (await once(vitest, 'exit'))[0] ?? 1;
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}
