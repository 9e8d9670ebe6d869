import { splitPath } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { decodeCursor, encodeCursor } from '../http/cursors';
import type { ChangeBody } from './schemas';
import type { ChangeTable } from './tables';
import { readTree } from './tree';

const Cursor = z.tuple([z.int(), z.int32()]);

/** Oldest first. The last page has a cursor too, from which later changes will follow. */
export function listChanges(
  deps: Deps,
  actor: Actor,
  { cursor, limit }: { cursor?: string; limit: number },
) {
  const after = cursor ? decodeCursor(Cursor, cursor) : ([0, 0] as const);
  return readTree(deps, actor, 'files:read', async ({ db, workspace, now }) => {
    const belowRoot = `%${actor.rootId}/%`;
    const rows = await db
      .selectFrom('changes')
      .selectAll()
      .where('workspaceId', '=', actor.workspaceId)
      .where('expiresAt', '>', now)
      .where((eb) => eb(eb.refTuple('write', 'position'), '>', eb.tuple(after[0], after[1])))
      .where((eb) =>
        eb('trail', 'like', belowRoot)
          .or('fromTrail', 'like', belowRoot)
          .or(eb('uuid', '=', actor.rootId).and('action', 'in', ['restored', 'purged'])),
      )
      .orderBy('write')
      .orderBy('position')
      .limit(limit)
      .execute();
    // A short page has read to the end, so the next need not pass over others' changes again.
    const last = rows[limit - 1] ?? { write: workspace.lastWrite + 1, position: -1 };
    return {
      changes: rows.map((row) => asSeenFrom(actor.rootId, row)),
      nextCursor: encodeCursor([last.write, last.position]),
    };
  });
}

/** A move across the root's wall shows as an arrival or a departure, without its far end. */
function asSeenFrom(rootId: string, row: ChangeTable): z.infer<typeof ChangeBody> {
  function visible(path: string | null, trail: string | null) {
    const depth = trail?.split('/').indexOf(rootId) ?? -1;
    return path === null || depth < 0 ? null : `/${splitPath(path).slice(depth).join('/')}`;
  }
  const path = visible(row.path, row.trail);
  const fromPath = visible(row.fromPath, row.fromTrail);
  const change = {
    subject: row.subject,
    kind: row.kind,
    uuid: row.uuid,
    at: new Date(row.at).toISOString(),
  };

  if (path === null) return { ...change, action: 'purged', path: fromPath ?? '/', fromPath: null };
  const hasArrived = row.action === 'moved' && fromPath === null;
  return { ...change, action: hasArrived ? 'created' : row.action, path, fromPath };
}
