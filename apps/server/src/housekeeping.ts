import { sweepBlobs, sweepWithoutGrace } from './blobs/sweep';
import { MINUTE, SECOND } from './clock';
import { layoutOf } from './data-dir';
import type { Deps } from './deps';
import { isNearlyFull, keepBallast } from './disk-reserve';
import { pruneTraffic } from './traffic/pruning';

const INTERVAL = 10 * MINUTE;

/** Someone who deletes files to make room is waiting for it. */
const ROOM_INTERVAL = 2 * SECOND;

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

type Chore = (deps: Deps) => Promise<void>;

/** Only frees space: nothing relies on it to be right. One chore's failure stops no other. */
export async function keepHouse(deps: Deps): Promise<void> {
  for (const chore of [removeExpired, sweepBlobs, pruneTraffic]) await attempt(chore, deps);
}

/** Keeps house now and at intervals. Returns a function that stops it. */
export function startHousekeeping(deps: Deps): () => Promise<void> {
  const stops = [repeat(keepRoom, ROOM_INTERVAL, deps), repeat(keepHouse, INTERVAL, deps)];
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}

async function removeExpired({ db, clock }: Deps): Promise<void> {
  for (const table of EXPIRING_TABLES) {
    await db.deleteFrom(table).where('expiresAt', '<=', clock.now()).execute();
  }
}

async function keepRoom(deps: Deps): Promise<void> {
  const { dataDir, databaseUrl, s3 } = deps.config;
  if (!databaseUrl) await keepBallast(dataDir);
  if (!s3 && (await isNearlyFull(layoutOf(dataDir).blobs))) await sweepWithoutGrace(deps);
}

function repeat(chore: Chore, interval: number, deps: Deps): () => Promise<void> {
  let running: Promise<void> | undefined;
  function run() {
    running ??= attempt(chore, deps).finally(() => {
      running = undefined;
    });
  }
  run();
  const timer = setInterval(run, interval);
  return async () => {
    clearInterval(timer);
    await running;
  };
}

function attempt(chore: Chore, deps: Deps): Promise<void> {
  return chore(deps).catch((error) => deps.log.error(error, 'Housekeeping failed'));
}
