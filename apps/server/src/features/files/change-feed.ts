import { isListedAt, splitPath } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { MINUTE } from '../../base/clock';
import { decodeCursor, invalidCursor, sealCursor, unsealCursor } from '../../base/cursors';
import { nodeIdOf } from '../../tree/change-log';
import type { ChangeTable } from '../../tree/tables';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { wasHandedOutPlain, writeKeyOf } from '../../tree/write-ids';
import type { ChangeBody } from './schemas';

/** A write, a position within it, and when the cursor was made. */
const Cursor = z.tuple([z.int(), z.int32(), z.int()]);

const PlainCursor = z.tuple([z.int(), z.int32()]);

/**
 * A cursor is handed back unchanged while nothing is new, but for no longer than this: each use of
 * it passes over the changes that others have made since.
 */
const CURSOR_REUSE = MINUTE;

const CHUNK_ROWS = 1000;

/** Oldest first. The last page has a cursor too, from which later changes will follow. */
export function listChanges(
  deps: ReadDeps,
  actor: Actor,
  { cursor, limit }: { cursor?: string; limit: number },
) {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const { workspace, now } = tree;
    const [write, position, madeAt] = cursor ? openCursor(tree, cursor) : [0, 0, 0];
    const rows = await readShown(tree, { write, position }, limit);
    // A short page has read to the end, so the next need not pass over others' changes again.
    const last = rows[limit - 1] ?? { write: workspace.lastWrite + 1, position: -1 };
    const reused = rows.length === 0 && now - madeAt < CURSOR_REUSE && cursor;
    return {
      changes: rows.map((row) => asSeenBy(tree, row)),
      nextCursor: reused || sealCursor(writeKeyOf(tree), [last.write, last.position, now]),
    };
  });
}

type Position = Pick<ChangeTable, 'write' | 'position'>;

/** Grants go by the path that a change had at its time, which no query can look up in the tree. */
async function readShown(tree: Tree, start: Position, limit: number): Promise<ChangeTable[]> {
  if (!tree.actor.grantSet) return readWithinRoot(tree, start, limit);
  const shown: ChangeTable[] = [];
  for (let after: Position | undefined = start; after && shown.length < limit; ) {
    const rows = await readWithinRoot(tree, after, CHUNK_ROWS);
    shown.push(...rows.filter((row) => pathsOf(tree, row).some(Boolean)));
    after = rows[CHUNK_ROWS - 1];
  }
  return shown.slice(0, limit);
}

function readWithinRoot({ db, actor, now }: Tree, { write, position }: Position, limit: number) {
  const belowRoot = `%${actor.rootId}/%`;
  return db
    .selectFrom('changes')
    .selectAll()
    .where('workspaceId', '=', actor.workspaceId)
    .where('expiresAt', '>', now)
    .where((eb) => eb(eb.refTuple('write', 'position'), '>', eb.tuple(write, position)))
    .where((eb) =>
      eb('trail', 'like', belowRoot)
        .or('fromTrail', 'like', belowRoot)
        .or(eb('uuid', '=', actor.rootId).and('action', 'in', ['restored', 'purged'])),
    )
    .orderBy('write')
    .orderBy('position')
    .limit(limit)
    .execute();
}

function openCursor(tree: Tree, cursor: string): z.infer<typeof Cursor> {
  const opened = unsealCursor(writeKeyOf(tree), Cursor, cursor);
  if (opened) return opened;
  const [write, position] = decodeCursor(PlainCursor, cursor);
  // A cursor that has read to the end names the write after the last.
  if (!wasHandedOutPlain(tree, write - 1)) throw invalidCursor();
  return [write, position, 0];
}

/** Where a change was made and where a move began, each as far as the actor is shown that place. */
function pathsOf({ actor, rights }: Tree, row: ChangeTable): [string | null, string | null] {
  function shown(path: string | null, trail: string | null) {
    const depth = trail?.split('/').indexOf(actor.rootId) ?? -1;
    if (path === null || depth < 0) return null;
    const names = splitPath(path).slice(depth);
    return isListedAt(rights, names, row.kind) ? `/${names.join('/')}` : null;
  }
  return [shown(row.path, row.trail), shown(row.fromPath, row.fromTrail)];
}

/** A move into or out of the actor's sight shows as an arrival or a departure, without its far end. */
function asSeenBy(tree: Tree, row: ChangeTable): z.infer<typeof ChangeBody> {
  const [path, fromPath] = pathsOf(tree, row);
  const change = {
    subject: row.subject,
    kind: row.kind,
    // A version that leaves the root may leave its file too. The caller knew it by the old one.
    id: nodeIdOf((path === null && row.fromTrail) || row.trail),
    uuid: row.uuid,
    at: new Date(row.at).toISOString(),
  };

  if (path === null) return { ...change, action: 'purged', path: fromPath ?? '/', fromPath: null };
  const hasArrived = row.action === 'moved' && fromPath === null;
  return { ...change, action: hasArrived ? 'created' : row.action, path, fromPath };
}
