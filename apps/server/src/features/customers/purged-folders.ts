// Only the changes remember a folder that was purged before it is erased.
import { splitPath } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import { containsText } from '../../db/search';
import type { Db } from '../../db/tables';
import { nodeIdIn, parentTrailIn } from '../../tree/change-log';
import { isErasure } from '../../tree/erased';
import { findPlaces } from '../../tree/places';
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
    if ('id' in target ? !isErasure(last) : last.path === target.path) purged.push(last);
  }
  return purged;
}

/** The ids of the folders that the changes have seen below these, and that have been purged there. */
export async function findPurgedBelow(
  db: Db,
  workspaceId: string,
  folderIds: readonly string[],
  hasLeft: (id: string) => boolean,
): Promise<string[]> {
  const trail = sql.ref('trail');
  const seen = new Set<string>();
  for (const folderId of folderIds) {
    const rows = await db
      .selectFrom('changes')
      .select(
        sql<string>`case kind when 'folder' then trail else ${parentTrailIn(trail)} end`.as('ids'),
      )
      .distinct()
      .where('workspaceId', '=', workspaceId)
      .where(containsText(trail, `${folderId}/`))
      .execute();
    for (const row of rows) {
      const ids = splitPath(row.ids);
      for (const id of ids.slice(ids.indexOf(folderId) + 1)) {
        if (hasLeft(id)) break;
        seen.add(id);
      }
    }
  }
  const existing = await findPlaces(db, [...seen]);
  return [...seen].filter((id) => !existing.has(id));
}
