import { can } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { invalidCursor, sealCursor, unsealCursor } from '../../base/cursors';
import { deriveKeys } from '../../base/secrets';
import { findSubjectNames } from '../../tree/subject-names';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { findLabels } from './labels';
import type { ActivityBody, ActivityQuery } from './schemas';
import { asSeenBy, mayBeShown, type Recorded, readShown } from './sight';

type Query = z.infer<typeof ActivityQuery>;

type Activity = z.infer<typeof ActivityBody>;

/**
 * Orders changes and downloads together: by time, write and position. A download has its hash for a
 * position, and a write that follows every real one.
 */
const Rank = z.tuple([z.int(), z.int(), z.int()]);

type Rank = z.infer<typeof Rank>;

const DOWNLOAD_WRITE = Number.MAX_SAFE_INTEGER;

interface Row extends Recorded {
  action: Activity['action'];
  write: number;
  position: number;
}

const rankOf = ({ at, write, position }: Row): Rank => [at, write, position];

/** Changes and downloads, newest first. */
export function listActivity(deps: ReadDeps, actor: Actor, query: Query) {
  const { cursor, limit, to = Number.MAX_SAFE_INTEGER } = query;
  const keys = deriveKeys(deps.config.secrets, 'activity cursor', actor.rootId);
  return readTree(deps, actor, 'files:read', async (tree) => {
    const start: Rank | undefined = cursor ? unsealCursor(keys, Rank, cursor) : [to, 0, 0];
    if (!start) throw invalidCursor();

    const rows: Row[] = [];
    for (const read of [readChanges, readDownloads]) {
      const shown = await readShown<Row>(tree, { ...query, limit: limit + 1 }, (size, after) =>
        read(tree, query, after ? rankOf(after) : start, size),
      );
      rows.push(...shown);
    }
    rows.sort((a, b) => b.at - a.at || b.write - a.write || b.position - a.position);

    const page = rows.slice(0, limit);
    const names = await findSubjectNames(tree, new Set(page.map(({ subject }) => subject)));
    const labelsOf = await findLabels(tree, page);
    const last = rows.length > limit && page.at(-1);
    return {
      activity: page.map((row): Activity => {
        const seen = asSeenBy(tree, row);
        return { ...seen, ...labelsOf(row, seen), subjectName: names.get(row.subject) ?? null };
      }),
      nextCursor: last ? sealCursor(keys, rankOf(last)) : null,
    };
  });
}

function readChanges(
  tree: Tree,
  query: Query,
  [at, write, position]: Rank,
  limit: number,
): Promise<Row[]> {
  // A download's hash is too large for PostgreSQL to compare with a position.
  const before = [at, write, write === DOWNLOAD_WRITE ? 0 : position] as const;
  return tree.db
    .selectFrom('changes')
    .selectAll()
    .where(mayBeShown(tree, 'changes', query))
    .where('at', '>=', query.from ?? 0)
    .where((eb) => eb(eb.refTuple('at', 'write', 'position'), '<', eb.tuple(...before)))
    .orderBy('at', 'desc')
    .orderBy('write', 'desc')
    .orderBy('position', 'desc')
    .limit(limit)
    .execute();
}

/** What others have read is traffic, so it takes the log's permission. Anyone sees their own. */
async function readDownloads(
  tree: Tree,
  query: Query,
  [at, write, position]: Rank,
  limit: number,
): Promise<Row[]> {
  const { db, actor } = tree;
  const hash = write === DOWNLOAD_WRITE ? position : 0;
  const rows = await db
    .selectFrom('downloads')
    .selectAll()
    .where(mayBeShown(tree, 'downloads', query))
    .$if(!can(actor, 'analytics:read'), (own) => own.where('subject', '=', actor.subject))
    .where('at', '>=', query.from ?? 0)
    .where(sql`(at, hash)`, '<', sql`(${at}, ${hash})`)
    .orderBy('at', 'desc')
    .orderBy('hash', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, kind: 'file', write: DOWNLOAD_WRITE, position: row.hash }));
}
