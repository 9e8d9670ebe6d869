import { type Selectable, sql } from 'kysely';
import { z } from 'zod';
import { type Actor, requirePermission } from '../actor';
import { SECOND } from '../clock';
import { containsText } from '../db/search';
import type { Deps } from '../deps';
import { decodeCursor, invalidCursor, sealCursor, unsealCursor } from '../http/cursors';
import { mask } from '../masked-numbers';
import { sign } from '../secrets';
import type { LogQuery, LogRowBody, TimeRange } from './schemas';
import type { HitTable } from './tables';

/** No index serves a search or an order by size, so those read this many of the newest rows. */
export const MAX_SCANNED = 100_000;

const MAX_RAW_ROWS = 10_000;

const Cursor = z.tuple([z.int(), z.int()]);

/** The times of the first and the last row that a query may read. */
interface Span {
  first: number;
  last: number;
}

export async function readLogPage(deps: Deps, actor: Actor, query: z.infer<typeof LogQuery>) {
  const { sort, order, kind, search, limit, cursor } = query;
  const key = idKeyOf(deps, actor);
  const column = sort === 'date' ? 'at' : 'sentBytes';
  const after = cursor
    ? (unsealCursor(key, Cursor, cursor) ?? (await readPlainCursor(deps, actor, column, cursor)))
    : undefined;
  const matching = (span: Span) => {
    const hits = hitsIn(deps, actor, span);
    return kind ? hits.where('kind', '=', kind) : hits;
  };
  const span = spanOf(query);

  const isScan = search !== '' || sort === 'sent';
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
  if (firstUnread) span.first = firstUnread.at;
  if (after && sort === 'date' && order === 'asc') span.first = Math.max(span.first, after[0]);
  if (after && sort === 'date' && order === 'desc') span.last = Math.min(span.last, after[0]);

  let page = matching(span)
    .selectAll()
    .orderBy(column, order)
    .orderBy('id', order)
    .limit(limit + 1);
  if (firstUnread)
    page = page.where(sql`(at, id)`, '>', sql`(${firstUnread.at}, ${firstUnread.id})`);
  if (search) page = page.where(containsText(sql.ref('searchKey'), search));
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
    rows: rows.slice(0, limit).map((hit) => describeHit(key, hit)),
    nextCursor: last ? sealCursor(key, [last[column], last.id]) : null,
    scanned: firstUnread ? MAX_SCANNED : null,
  };
}

export async function readRawLog(deps: Deps, actor: Actor, range: TimeRange) {
  const newest = hitsIn(deps, actor, spanOf(range))
    .selectAll()
    .orderBy('at', 'desc')
    .orderBy('id', 'desc');
  const key = idKeyOf(deps, actor);
  return (await newest.limit(MAX_RAW_ROWS).execute()).map((hit) => describeHit(key, hit));
}

/** All workspaces' rows are numbered in one sequence, so ids and cursors hide the number. */
function idKeyOf({ config }: Deps, { rootId }: Actor): string {
  return sign(config.secret, 'log id', rootId);
}

/** One from before they were sealed. It must name a row, or it could be used to search for a number. */
async function readPlainCursor(
  deps: Deps,
  actor: Actor,
  column: 'at' | 'sentBytes',
  cursor: string,
) {
  const position = decodeCursor(Cursor, cursor);
  await hitsIn(deps, actor, { first: 0, last: Number.MAX_SAFE_INTEGER })
    .select('id')
    .where(column, '=', position[0])
    .where('id', '=', position[1])
    .executeTakeFirstOrThrow(invalidCursor);
  return position;
}

/** A range is given to the second, and includes the whole of its last one. */
function spanOf({ start, end }: TimeRange): Span {
  return { first: start, last: end + SECOND - 1 };
}

function hitsIn({ traffic }: Deps, actor: Actor, { first, last }: Span) {
  requirePermission(actor, 'analytics:read');
  return traffic
    .selectFrom('hits')
    .where('scopeId', '=', actor.rootId)
    .where('at', '>=', first)
    .where('at', '<=', last);
}

function describeHit(key: string, hit: Selectable<HitTable>): z.infer<typeof LogRowBody> {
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
  };
}
