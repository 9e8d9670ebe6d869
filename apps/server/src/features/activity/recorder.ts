import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { MINUTE, SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { requireRoom } from '../../base/disk-reserve';
import type { Download } from '../../base/events';
import { chunksOf } from '../../db/chunks';
import { tableOf } from '../../db/json-tables';
import type { Db } from '../../db/tables';
import type { DownloadTable } from './tables';

/** A film's ranges, a reload and a retry are one download if they fall within one of these. */
const PERIOD = 10 * MINUTE;

const FLUSH_INTERVAL = SECOND / 2;

/** The most rows that wait to be written. Any more are dropped. */
const MAX_WAITING_ROWS = 50_000;

const COLUMNS = {
  workspaceId: 'text',
  period: 'bigint',
  hash: 'bigint',
  subject: 'text',
  action: 'text',
  uuid: 'text',
  path: 'text',
  trail: 'text',
  at: 'bigint',
} as const;

/** Records every `download`, off the response path. Returns a function that flushes and stops. */
export function startDownloadRecorder({
  config,
  db,
  events,
  log,
}: Deps<'config' | 'db' | 'events' | 'log'>): () => Promise<void> {
  /** A row stays here until it is written. Writing one twice does no harm. */
  const waiting: DownloadTable[] = [];
  /** Spares the database the repeats that it would ignore. */
  const recent = new LRUCache<string, true>({ max: 10_000 });
  let dropped = 0;
  let running: Promise<void> | undefined;

  function record(download: Download) {
    const period = Math.floor(download.at / PERIOD);
    const key = `${period} ${download.uuid} ${download.action} ${download.subject}`;
    if (recent.has(key)) return;
    if (waiting.length >= MAX_WAITING_ROWS) return void dropped++;
    recent.set(key, true);
    const hash = createHash('sha256').update(key).digest().readUIntBE(0, 6);
    waiting.push({ ...download, period, hash });
  }

  async function flush() {
    if (waiting.length === 0) return;
    if (!config.databaseUrl) await requireRoom(config.dataDir);
    for (const rows of chunksOf([...waiting])) {
      await insertDownloads(db, rows);
      waiting.splice(0, rows.length);
    }
    if (dropped > 0) log.warn({ dropped }, 'Too many downloads waited, so some were not recorded');
    dropped = 0;
  }

  function tick(): Promise<void> {
    running ??= flush()
      .catch((error) => log.error(error, 'Downloads were not recorded, and will be tried again'))
      .finally(() => {
        running = undefined;
      });
    return running;
  }

  events.on('download', record);
  const timer = setInterval(tick, FLUSH_INTERVAL);

  return async () => {
    clearInterval(timer);
    events.off('download', record);
    await running;
    await tick();
  };
}

/** Leaves out those whose workspace has been deleted since. */
function insertDownloads(db: Db, rows: readonly DownloadTable[]) {
  return sql`
    insert into downloads (${sql.join(Object.keys(COLUMNS).map(sql.ref))})
    select * from ${tableOf(db, COLUMNS, rows)} as waiting
    where exists (select 1 from workspaces where id = waiting."workspaceId")
    order by hash
    on conflict do nothing
  `.execute(db);
}
