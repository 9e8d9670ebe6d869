import { foldCase } from '@stowage/api-client/rules';
import { HOUR } from '../../base/clock';
import { chunksOf } from '../../db/chunks';
import { hasCommitted, receiptOf } from '../../db/receipts';
import type { Db, TrafficDb, TrafficTables } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import type { Batch, HitGroup } from './batch';
import { accumulate, type HitRow, insertHits } from './inserting';
import { findScopes, pathIn, type Scope } from './scopes';
import { floorTo, METRICS, QUARTER_HOUR } from './tables';

/** A 404's path is as long as its sender likes. */
const MAX_PATH_LENGTH = 2048;

/** Writes a batch's rows and adds its sums to the rollups, all or nothing, and only once. */
export async function writeBatch(traffic: TrafficDb, files: Db, batch: Batch): Promise<void> {
  const { groups, totals, receipt } = batch;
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
    for (const chunk of chunksOf([...groups.values()])) {
      const rows = chunk.flatMap((group) =>
        scopesOf(group.first).map((scope) => rowOf(group, scope)),
      );
      await insertHits(db, rows);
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

function rowOf({ first, total, timings }: HitGroup, scope: Scope): HitRow {
  const { kind, method, host, status, cache, sentBytes, receivedBytes, originalBytes } = first;
  const path = pathIn(scope, first.path).slice(0, MAX_PATH_LENGTH);
  return {
    scopeId: scope.id,
    path,
    searchKey: foldCase(`${host} ${path}`),
    kind,
    method,
    host,
    status,
    cache,
    sentBytes,
    receivedBytes,
    originalBytes,
    subject: first.subject ?? null,
    start: total.start,
    timings: JSON.stringify(timings),
  };
}

export function writeMemorySample(
  db: TrafficDb,
  now: number,
  usage: ReadonlyMap<string, number>,
): Promise<void> {
  const rows = Array.from(usage, ([id, bytes]) => [id, floorTo(now, QUARTER_HOUR), bytes, 1]);
  return accumulate(db, 'memory', ['scopeId', 'start'], ['bytes', 'samples'], rows);
}
