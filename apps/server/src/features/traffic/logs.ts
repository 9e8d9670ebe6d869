import { foldCase } from '@stowage/api-client/rules';
import { type Selectable, sql } from 'kysely';
import { z } from 'zod';
import { type Actor, requirePermission } from '../../base/actor';
import { decodeCursor, invalidCursor, sealCursor, unsealCursor } from '../../base/cursors';
import type { Deps } from '../../base/deps';
import { mask } from '../../base/masked-numbers';
import { deriveKeys, type Keyring } from '../../base/secrets';
import { containsText } from '../../db/search';
import { snapshotOf } from '../../db/transactions';
import type { ReadDeps } from '../../tree/transactions';
import { findLogStart, hitsWithin } from './ranges';
import type { LogQuery, LogRowBody, TimeRange } from './schemas';
import { searchTextOf } from './search';
import { inReadableFolders, isRootPartlyHidden } from './sight';
import type { HitTable } from './tables';

/** No index serves a search, an order by size or grants, so those read this many of the newest rows. */
export const MAX_SCANNED = 100_000;

const MAX_RAW_ROWS = 10_000;

const Cursor = z.tuple([z.int(), z.int()]);

export async function readLogPage(
  deps: ReadDeps & Deps<'traffic'>,
  actor: Actor,
  query: z.infer<typeof LogQuery>,
) {
  requirePermission(actor, 'analytics:read');
  const { sort, order, kind, limit, cursor } = query;
  const search = await searchTextOf(deps, actor, query.search);
  const keys = idKeysOf(deps, actor);
  const column = sort === 'date' ? 'at' : 'sentBytes';
  const after = cursor
    ? (unsealCursor(keys, Cursor, cursor) ?? (await readPlainCursor(deps, actor, column, cursor)))
    : undefined;
  const matching = (span: TimeRange) => {
    const hits = hitsWithin(deps.traffic, actor.rootId, span);
    return kind ? hits.where('kind', '=', kind) : hits;
  };
  const span = { start: query.start, end: query.end };

  const hidesRows = isRootPartlyHidden(actor);
  const isScan = search !== '' || sort === 'sent' || hidesRows;
  const firstUnread = isScan
    ? await matching(span)
        .select(['at', 'id'])
        .orderBy('at', 'desc')
        .orderBy('id', 'desc')
        .limit(1)
        .offset(MAX_SCANNED)
        .executeTakeFirst()
    : undefined;

  // SQLite takes one bound at each end of an index, so what narrows the span must replace its ends.
  if (firstUnread) span.start = firstUnread.at;
  if (after && sort === 'date' && order === 'asc') span.start = Math.max(span.start, after[0]);
  if (after && sort === 'date' && order === 'desc') span.end = Math.min(span.end, after[0] + 1);

  let page = matching(span)
    .selectAll()
    .orderBy(column, order)
    .orderBy('id', order)
    .limit(limit + 1);
  if (firstUnread)
    page = page.where(sql`(at, id)`, '>', sql`(${firstUnread.at}, ${firstUnread.id})`);
  if (hidesRows) page = page.where(await isShownAmong(deps, actor, matching(span)));
  if (search) page = page.where(containsText(sql.ref('searchKey'), foldCase(search)));
  if (after) {
    page = page.where(
      sql`(${sql.ref(column)}, id)`,
      order === 'asc' ? '>' : '<',
      sql`(${sql.join(after)})`,
    );
  }

  const rows = await page.execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    rows: rows.slice(0, limit).map((hit) => describeHit(keys, hit)),
    nextCursor: last ? sealCursor(keys, [last[column], last.id]) : null,
    // The rollups that would tell count the hidden requests too.
    pruned: !hidesRows && (await hasPrunedRows(deps, actor, query)),
    scanned: firstUnread ? MAX_SCANNED : null,
  };
}

export async function readRawLog(deps: Deps<'config' | 'traffic'>, actor: Actor, range: TimeRange) {
  requirePermission(actor, 'analytics:read');
  let newest = hitsWithin(deps.traffic, actor.rootId, range)
    .orderBy('at', 'desc')
    .orderBy('id', 'desc');
  if (isRootPartlyHidden(actor)) {
    const scanned = newest.limit(MAX_SCANNED);
    newest = newest
      .where('id', 'in', scanned.select('id'))
      .where(await isShownAmong(deps, actor, scanned));
  }
  const keys = idKeysOf(deps, actor);
  const rows = await newest.selectAll().limit(MAX_RAW_ROWS).execute();
  return rows.map((hit) => describeHit(keys, hit));
}

/** A 301 adds the slash to a folder's URL, so its row names a folder that may be a hidden one. */
async function isShownAmong(
  { traffic }: Deps<'traffic'>,
  actor: Actor,
  hits: ReturnType<typeof hitsWithin>,
) {
  const isReadable = await inReadableFolders(traffic, actor, hits.select('path'));
  return sql<boolean>`${isReadable} and status <> 301`;
}

/** All workspaces' rows are numbered in one sequence, so ids and cursors hide the number. */
function idKeysOf({ config }: Deps<'config'>, { rootId }: Actor): Keyring {
  return deriveKeys(config.secrets, 'log id', rootId);
}

/** One from before they were sealed. It must name a row, or it could be used to search for a number. */
async function readPlainCursor(
  deps: Deps<'traffic'>,
  actor: Actor,
  column: 'at' | 'sentBytes',
  cursor: string,
) {
  const position = decodeCursor(Cursor, cursor);
  await hitsWithin(deps.traffic, actor.rootId, { start: 0, end: Number.MAX_SAFE_INTEGER })
    .select('id')
    .where(column, '=', position[0])
    .where('id', '=', position[1])
    .executeTakeFirstOrThrow(invalidCursor);
  return position;
}

/** Whether the rollups count requests in a range whose rows the log no longer has. */
function hasPrunedRows({ traffic }: Deps<'traffic'>, { rootId }: Actor, { start, end }: TimeRange) {
  return snapshotOf(traffic).execute(async (db) => {
    const counted = await db
      .selectFrom('minutes')
      .select('start')
      .where('scopeId', '=', rootId)
      .where('start', '>=', start)
      .where('start', '<', Math.min(end, await findLogStart(db, rootId)))
      .limit(1)
      .executeTakeFirst();
    return counted !== undefined;
  });
}

function describeHit([key]: Keyring, hit: Selectable<HitTable>): z.infer<typeof LogRowBody> {
  const { id, method, path, host, kind, status, cache, sentBytes, originalBytes } = hit;
  const optimized = originalBytes !== null;
  return {
    id: mask(key, id),
    date: new Date(hit.at).toISOString(),
    method,
    path,
    host,
    kind,
    status,
    cache,
    optimized,
    time: hit.duration,
    sentBytes,
    recievedBytes: hit.receivedBytes,
    beforeOptimized: originalBytes,
    afterOptimized: optimized ? sentBytes : null,
    subject: hit.subject,
  };
}
