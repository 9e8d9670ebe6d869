import { searchKey } from '@stowage/api-client/rules';
import { HOUR } from '../clock';
import { chunksOf } from '../db/chunks';
import type { Db } from '../db/tables';
import { concurrentTransaction } from '../db/transactions';
import type { Hit } from '../events';
import type { Batch, Cell } from './batch';
import { accumulate, insert } from './inserting';
import { floorTo, METRICS, QUARTER_HOUR, type TrafficDb } from './tables';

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

/** Writes a batch's rows and adds its sums to the rollups, all or nothing. */
export async function writeBatch(
  traffic: TrafficDb,
  files: Db,
  { hits, cells }: Batch,
): Promise<void> {
  const scopesOf = await findScopes(files, [...cells.values()]);
  const minutes: unknown[][] = [];
  const fileHours: unknown[][] = [];
  for (const cell of cells.values()) {
    const { start, metrics } = cell;
    const delivered = metrics.requests - metrics.uploads;
    for (const [scopeId, path] of scopesOf(cell)) {
      minutes.push([scopeId, start, ...METRICS.map((name) => metrics[name])]);
      if (path && delivered > 0)
        fileHours.push([scopeId, floorTo(start, HOUR), path, delivered, metrics.outgoing]);
    }
  }

  await concurrentTransaction(traffic).execute(async (db) => {
    // A thousand at a time, so that delivery gets the thread back in between.
    for (const chunk of chunksOf(hits)) {
      const rows: unknown[][] = [];
      for (const hit of chunk) {
        for (const [scopeId, path] of scopesOf(hit)) rows.push(rowOf(hit, scopeId, path));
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
  });
}

/** In the order of `HIT_COLUMNS`. */
function rowOf(hit: Hit, scopeId: string, fullPath: string): unknown[] {
  const path = fullPath.slice(0, MAX_PATH_LENGTH);
  return [
    scopeId,
    path,
    searchKey(`${hit.host} ${path}`),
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

/** Gives the scopes that a request is filed under, each with the path as seen from there. */
async function findScopes(files: Db, cells: readonly Cell[]) {
  const roots = new Set<string>();
  for (const ids of chunksOf([...new Set(cells.flatMap(({ folderIds }) => folderIds))])) {
    const rows = await files
      .selectFrom('nodes')
      .select('id')
      .where('id', 'in', ids)
      .where('isRoot', '=', 1)
      .execute();
    for (const { id } of rows) roots.add(id);
  }

  return <Path extends string | null>({
    workspaceId,
    folderIds,
    path,
  }: Pick<Cell, 'workspaceId' | 'folderIds'> & { path: Path }) => {
    const scopes: [string, Path][] = [[workspaceId, path]];
    for (const [depth, id] of folderIds.entries()) {
      if (roots.has(id))
        scopes.push([
          id,
          (path &&
            `/${path
              .split('/')
              .slice(depth + 1)
              .join('/')}`) as Path,
        ]);
    }
    return scopes;
  };
}
