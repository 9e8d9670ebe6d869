import { foldCase } from '@stowage/api-client/rules';
import { HOUR } from '../../base/clock';
import type { Hit } from '../../base/events';
import { chunksOf } from '../../db/chunks';
import { hasCommitted, receiptOf } from '../../db/receipts';
import type { Db, TrafficDb, TrafficTables } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import type { Batch } from './batch';
import { accumulate, insert } from './inserting';
import { findScopes, pathIn, type Scope } from './scopes';
import { floorTo, METRICS, QUARTER_HOUR } from './tables';

/** A 404's path is as long as its sender likes. */
const MAX_PATH_LENGTH = 2048;

const HIT_COLUMNS = [
  'scopeId',
  'path',
  'searchKey',
  'at',
  'kind',
  'method',
  'host',
  'status',
  'cache',
  'duration',
  'sentBytes',
  'receivedBytes',
  'originalBytes',
];

/** Writes a batch's rows and adds its sums to the rollups, all or nothing, and only once. */
export async function writeBatch(traffic: TrafficDb, files: Db, batch: Batch): Promise<void> {
  const { hits, totals, receipt } = batch;
  if (receipt && (await hasCommitted(traffic, receipt))) return;

  const scopesOf = await findScopes(files, [...totals.values()]);
  const minutes: unknown[][] = [];
  const fileHours: unknown[][] = [];
  for (const total of totals.values()) {
    const { start, path, metrics } = total;
    const delivered = metrics.requests - metrics.uploads;
    for (const scope of scopesOf(total)) {
      minutes.push([scope.id, start, ...METRICS.map((name) => metrics[name])]);
      if (path && delivered > 0)
        fileHours.push([
          scope.id,
          floorTo(start, HOUR),
          pathIn(scope, path),
          delivered,
          metrics.outgoing,
        ]);
    }
  }

  await concurrentTransaction(traffic).execute(async (db) => {
    // A thousand at a time, so that delivery gets the thread back in between.
    for (const chunk of chunksOf(hits)) {
      const rows: unknown[][] = [];
      for (const hit of chunk) {
        for (const scope of scopesOf(hit)) rows.push(rowOf(hit, scope));
      }
      await insert(db, 'hits', HIT_COLUMNS, rows);
    }
    await accumulate(db, 'minutes', ['scopeId', 'start'], METRICS, minutes);
    await accumulate(
      db,
      'fileHours',
      ['scopeId', 'start', 'path'],
      ['requests', 'bytes'],
      fileHours,
    );
    batch.receipt = await receiptOf<TrafficTables>(db);
  });
}

/** In the order of `HIT_COLUMNS`. */
function rowOf(hit: Hit, scope: Scope): unknown[] {
  const path = pathIn(scope, hit.path).slice(0, MAX_PATH_LENGTH);
  return [
    scope.id,
    path,
    foldCase(`${hit.host} ${path}`),
    hit.at,
    hit.kind,
    hit.method,
    hit.host,
    hit.status,
    hit.cache,
    hit.duration,
    hit.sentBytes,
    hit.receivedBytes,
    hit.originalBytes,
  ];
}

export function writeMemorySample(
  db: TrafficDb,
  now: number,
  usage: ReadonlyMap<string, number>,
): Promise<void> {
  const rows = Array.from(usage, ([id, bytes]) => [id, floorTo(now, QUARTER_HOUR), bytes, 1]);
  return accumulate(db, 'memory', ['scopeId', 'start'], ['bytes', 'samples'], rows);
}
