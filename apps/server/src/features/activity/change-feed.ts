import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { MINUTE } from '../../base/clock';
import { decodeCursor, invalidCursor, sealCursor, unsealCursor } from '../../base/cursors';
import type { ChangeTable } from '../../tree/tables';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { wasHandedOutPlain, writeKeysOf } from '../../tree/write-ids';
import type { ChangesQuery } from './schemas';
import { asSeenBy, mayBeShown, readShown } from './sight';

/** A write, a position within it, and when the cursor was made. A listing's `asOf` has a write alone. */
const Cursor = z.union([z.tuple([z.int(), z.int32(), z.int()]), z.tuple([z.int()])]);

const PlainCursor = z.tuple([z.int(), z.int32()]);

/**
 * A cursor is handed back unchanged while nothing is new, but for no longer than this: each use of
 * it passes over the changes that others have made since.
 */
const CURSOR_REUSE = MINUTE;

export type FeedQuery = z.infer<typeof ChangesQuery>;

type Position = Pick<ChangeTable, 'write' | 'position'>;

const START: Position = { write: 0, position: 0 };

const endOf = (write: number): Position => ({ write: write + 1, position: -1 });

/** The last page has a cursor too. In the usual order, later changes will follow from it. */
export function listChanges(deps: ReadDeps, actor: Actor, query: FeedQuery) {
  const { cursor, order, limit } = query;
  return readTree(deps, actor, 'files:read', async (tree) => {
    const { db, workspace, now } = tree;
    const present = endOf(workspace.lastWrite);
    const [first, end] = order === 'asc' ? [START, present] : [present, START];
    const { madeAt = 0, ...start } = cursor ? openCursor(tree, cursor) : { ...first, madeAt: 0 };

    const rows = await readShown<ChangeTable>(tree, query, (size, after) => {
      const { write, position } = after ?? start;
      const beyond = order === 'asc' ? '>' : '<';
      return db
        .selectFrom('changes')
        .selectAll()
        .where(mayBeShown(tree, 'changes', query))
        .where((eb) => eb(eb.refTuple('write', 'position'), beyond, eb.tuple(write, position)))
        .orderBy('write', order)
        .orderBy('position', order)
        .limit(size)
        .execute();
    });
    // A short page has read to the end, so the next need not pass over others' changes again.
    const last = rows[limit - 1] ?? end;
    const reused = rows.length === 0 && now - madeAt < CURSOR_REUSE && cursor;
    return {
      changes: rows.map((row) => asSeenBy(tree, row)),
      nextCursor: reused || sealCursor(writeKeysOf(tree), [last.write, last.position, now]),
    };
  });
}

function openCursor(tree: Tree, cursor: string): Position & { madeAt?: number } {
  if (cursor === 'now') return endOf(tree.workspace.lastWrite);
  const opened = unsealCursor(writeKeysOf(tree), Cursor, cursor);
  if (opened?.length === 1) return endOf(opened[0]);
  if (opened) return { write: opened[0], position: opened[1], madeAt: opened[2] };
  const [write, position] = decodeCursor(PlainCursor, cursor);
  // A cursor that has read to the end names the write after the last.
  if (!wasHandedOutPlain(tree, write - 1)) throw invalidCursor();
  return { write, position };
}
