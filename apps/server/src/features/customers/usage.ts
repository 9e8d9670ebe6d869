import { sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { Path } from '../../http/fields';
import { getByPath } from '../../tree/lookup';
import { bytesUsed, findPlaces, type Place, pathOf } from '../../tree/places';
import { foldersIn } from '../../tree/subtree';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { requireBackend } from '../keys/revocations';
import { readTotals } from '../traffic/series';

const PAGE_SIZE = 100;

const Time = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], {
    error: 'Must be an ISO 8601 date, or a time with its zone, in which a + is written %2B',
  })
  .transform(Date.parse);

const Cursor = z.string().transform((text, context) => {
  const [, id, sortKey] =
    /^([\da-f-]{36}) ([^\0]*)$/s.exec(Buffer.from(text, 'base64url').toString()) ?? [];
  if (id && sortKey !== undefined) return { id, sortKey };
  context.addIssue('Must be a `nextCursor` of this call');
  return z.NEVER;
});

export const UsageQuery = z.object({
  path: Path.optional().describe('Only the roots directly in this folder, so that no two overlap.'),
  from: Time.optional().describe('A date begins in UTC. By default, all the traffic that is kept.'),
  to: Time.optional().describe('Left out of the range, so that months add up.'),
  cursor: Cursor.optional(),
});

export const RootUsage = z
  .object({
    id: z.string(),
    path: z.string(),
    label: z.string().nullable(),
    inTrash: z.boolean(),
    bytes: z.int().describe('Every version that it has now, in the trash too.'),
    files: z.int().describe('Those that it has now, outside the trash.'),
    requests: z.int(),
    sentBytes: z.int(),
    receivedBytes: z.int(),
  })
  .meta({ id: 'RootUsage' });

type Query = z.infer<typeof UsageQuery>;

export async function listUsage(deps: ReadDeps & Deps<'traffic'>, actor: Actor, query: Query) {
  requireBackend(actor);
  const { from: start = 0, to: end = Math.max(start, deps.clock.now() + MINUTE) } = query;
  if (end < start) throw new Refusal('invalid_input', 'to: Must not be before `from`.');

  const { stored, nextCursor } = await readTree(deps, actor, 'analytics:read', async (tree) => {
    const found = await findRoots(tree, query);
    const stored = [];
    for (const root of found.slice(0, PAGE_SIZE)) stored.push(await measure(tree.db, root));
    const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1]?.node : undefined;
    const nextCursor = last
      ? Buffer.from(`${last.id} ${last.sortKey}`).toString('base64url')
      : null;
    return { stored, nextCursor };
  });

  const roots: z.infer<typeof RootUsage>[] = [];
  for (const root of stored) {
    const { requests, outgoing, incoming } = await readTotals(deps, root.id, { start, end });
    roots.push({ ...root, requests, sentBytes: outgoing, receivedBytes: incoming });
  }
  return { roots, nextCursor };
}

/** A page of them by name, and one more if there is. */
async function findRoots(tree: Tree, { path, cursor }: Query): Promise<Place[]> {
  const { db, root } = tree;
  const parents = path ? [(await getByPath(tree, path, 'folder')).node.id] : foldersIn(root.node);
  const isAfter = cursor ? sql`("sortKey", id) > (${cursor.sortKey}, ${cursor.id})` : sql`true`;
  const rows = await db
    .selectFrom('nodes')
    .select('id')
    .where('parentId', 'in', parents)
    .where(sql<boolean>`kind = 'folder' and "isRoot" = 1 and ${isAfter}`)
    .orderBy('sortKey')
    .orderBy('id')
    .limit(PAGE_SIZE + 1)
    .execute();
  const ids = rows.map(({ id }) => id);
  const places = await findPlaces(db, ids);
  return ids.flatMap((id) => places.get(id) ?? []);
}

async function measure(db: Db, root: Place) {
  const { id, label, batch } = root.node;
  const { files } = await db
    .selectFrom('nodes')
    .select(({ fn }) => fn.sum<number>('fileCount').as('files'))
    .where('id', 'in', foldersIn(root.node))
    .executeTakeFirstOrThrow();
  return { id, path: pathOf(root), label, inTrash: batch > 0, bytes: bytesUsed(root.node), files };
}
