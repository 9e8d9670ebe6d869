import { SECOND } from '../base/clock';
import { layoutOf } from '../base/data-dir';
import type { Deps } from '../base/deps';
import { isNearlyFull, keepBallast } from '../base/disk-reserve';
import { sweepWithoutGrace } from '../blobs/sweep';

/** Someone who deletes files to make room is waiting for it. */
const INTERVAL = 2 * SECOND;

/**
 * Makes room when this server's disk is nearly full. It is no job, since it concerns one machine, and
 * claiming a job takes a write. Returns a function that stops it.
 */
export function watchDisk(
  deps: Deps<'config' | 'db' | 'blobs' | 'clock' | 'log'>,
): () => Promise<void> {
  let running: Promise<void> | undefined;
  function check() {
    running ??= keepRoom(deps)
      .catch((error) => deps.log.error(error, 'No room could be made on the disk'))
      .finally(() => {
        running = undefined;
      });
  }
  check();
  const timer = setInterval(check, INTERVAL);
  return async () => {
    clearInterval(timer);
    await running;
  };
}

async function keepRoom(deps: Deps<'config' | 'db' | 'blobs' | 'clock' | 'log'>): Promise<void> {
  const { dataDir, databaseUrl, s3 } = deps.config;
  if (!databaseUrl) await keepBallast(dataDir);
  if (!s3 && (await isNearlyFull(layoutOf(dataDir).blobs))) await sweepWithoutGrace(deps);
}
