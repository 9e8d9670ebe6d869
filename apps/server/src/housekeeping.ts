import { sweepBlobs } from './blobs/sweep';
import { MINUTE } from './clock';
import type { Deps } from './deps';
import { pruneTraffic } from './traffic/pruning';

const INTERVAL = 10 * MINUTE;

/** The tables whose rows are of no use after their `expiresAt`. */
const EXPIRING_TABLES = [
  'sessions',
  'codes',
  'resets',
  'mails',
  'invitations',
  'rateLimits',
  'changes',
  'uploads',
  'archives',
  'replies',
  'backups',
] as const;

/** Removes what has expired. Readers check expiry themselves, so this only frees space. */
export async function keepHouse(deps: Deps): Promise<void> {
  for (const table of EXPIRING_TABLES) {
    await deps.db.deleteFrom(table).where('expiresAt', '<=', deps.clock.now()).execute();
  }
  await sweepBlobs(deps);
  await pruneTraffic(deps);
}

/** Keeps house now and at intervals. Returns a function that stops it. */
export function startHousekeeping(deps: Deps): () => Promise<void> {
  let running = Promise.resolve();
  function run() {
    running = running
      .then(() => keepHouse(deps))
      .catch((error) => deps.log.error(error, 'Housekeeping failed'));
  }
  run();
  const timer = setInterval(run, INTERVAL);
  return () => {
    clearInterval(timer);
    return running;
  };
}
