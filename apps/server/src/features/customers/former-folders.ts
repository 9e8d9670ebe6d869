// A customer's folder may have been trashed or purged before it is erased, and another have its path by now.
import { sql } from 'kysely';
import type { Db } from '../../db/tables';
import { nodeIdIn, nodeIdOf } from '../../tree/change-log';
import type { Stay } from '../../tree/erased';
import type { LastPlace } from './stays';

/** Where folders last stood that were at a path, or had an id, and have been purged. */
export async function findPurgedFolders(
  db: Db,
  workspaceId: string,
  target: { path: string } | { id: string },
): Promise<LastPlace[]> {
  const id = nodeIdIn(sql.ref('trail'));
  const changes = db.selectFrom('changes').where((eb) => eb.and({ workspaceId, kind: 'folder' }));
  const candidates = await changes
    .select(id.as('id'))
    .distinct()
    .where(
      'id' in target ? sql<boolean>`${id} = ${target.id}` : sql<boolean>`path = ${target.path}`,
    )
    .where(sql<boolean>`not exists (select 1 from nodes where nodes.id = ${id})`)
    .execute();

  const purged: LastPlace[] = [];
  for (const candidate of candidates) {
    const last = await changes
      .select(['path', 'trail', 'write'])
      .where(id, '=', candidate.id)
      .orderBy('write', 'desc')
      .orderBy('position', 'desc')
      .executeTakeFirstOrThrow();
    // An erasure's own change has an id for its name.
    if ('id' in target ? nodeIdOf(last.path) !== target.id : last.path === target.path)
      purged.push(last);
  }
  return purged;
}

/** Ends one folder's stays at the time when another came to one of their paths. */
export async function untilSucceeded(
  db: Db,
  workspaceId: string,
  stays: readonly Stay[],
  erasedIds: readonly string[],
): Promise<Stay[]> {
  const id = nodeIdIn(sql.ref('trail'));
  const arrivals = db
    .selectFrom('changes')
    .where((eb) => eb.and({ workspaceId, kind: 'folder' }))
    .where('action', 'in', ['created', 'moved', 'restored']);

  let end = Number.POSITIVE_INFINITY;
  for (const { path, trail, since, until } of stays) {
    const ownLast = arrivals
      .select(({ fn }) => fn.max('write').as('write'))
      .where(id, '=', nodeIdOf(trail));
    const successor = await arrivals
      .select('at')
      .where('path', '=', path)
      .where((eb) => eb.between('at', since, until))
      .where(id, 'not in', erasedIds)
      .where('write', '>', sql<number>`coalesce(${ownLast}, 0)`)
      .orderBy('at')
      .limit(1)
      .executeTakeFirst();
    if (successor) end = Math.min(end, successor.at - 1);
  }
  return stays
    .filter(({ since }) => since <= end)
    .map((stay) => ({ ...stay, until: Math.min(stay.until, end) }));
}
