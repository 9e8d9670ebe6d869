// A customer's folder may have been trashed or purged before it is erased, and another have its path by now.
import { joinPath, splitPath } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import { listOf } from '../../db/json-tables';
import { containsText } from '../../db/search';
import type { Db } from '../../db/tables';
import { nodeIdIn, parentTrailIn } from '../../tree/change-log';
import { isErasure, type Stay } from '../../tree/erased';
import { findByNames } from '../../tree/lookup';
import { findPlace, findPlaces, lineageOf } from '../../tree/places';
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

/** Ends one folder's stays, latest first, at the time when another came to one of their paths. */
export async function untilSucceeded(
  db: Db,
  workspaceId: string,
  stays: readonly Stay[],
  erasedIds: readonly string[],
): Promise<Stay[]> {
  let end = Number.POSITIVE_INFINITY;
  for (const stay of stays)
    end = Math.min(end, ...(await findSuccessions(db, workspaceId, stay, erasedIds)));
  if (stays[0]) end = Math.min(end, ...(await findForgottenSuccession(db, workspaceId, stays[0])));
  return stays
    .filter(({ since }) => since < end)
    .map((stay) => ({ ...stay, until: Math.min(stay.until, end - 1) }));
}

function selectArrivals(db: Db, workspaceId: string) {
  return db
    .selectFrom('changes')
    .where((eb) => eb.and({ workspaceId, kind: 'folder' }))
    .where('action', 'in', ['created', 'moved', 'restored']);
}

/** When another folder came to the path, or came with its contents in place of a folder above. */
async function findSuccessions(
  db: Db,
  workspaceId: string,
  { path, trail, since, until }: Stay,
  erasedIds: readonly string[],
): Promise<number[]> {
  const id = nodeIdIn(sql.ref('trail'));
  const arrivals = selectArrivals(db, workspaceId);
  const names = splitPath(path);
  const times: number[] = [];
  for (const [depth, ownId] of trail.split('/').slice(1).entries()) {
    const ownLast = arrivals.select(({ fn }) => fn.max('write').as('write')).where(id, '=', ownId);
    const successor = await arrivals
      .select('at')
      .where('path', '=', joinPath(...names.slice(0, depth + 1)))
      .$if(depth < names.length - 1, (above) => above.where('action', '<>', 'created'))
      .where((eb) => eb.between('at', since, until))
      .where(id, 'not in', erasedIds)
      .where('write', '>', sql<number>`coalesce(${ownLast}, 0)`)
      .orderBy('at')
      .limit(1)
      .executeTakeFirst();
    if (successor) times.push(successor.at);
  }
  return times;
}

/** A folder that has the path, and whose coming no change tells of, has had it since before the oldest. */
async function findForgottenSuccession(db: Db, workspaceId: string, { path, trail }: Stay) {
  const top = await findPlace(db, workspaceId);
  const successor = top && (await findByNames(db, top, splitPath(path)));
  if (successor?.node.kind !== 'folder') return [];
  const ids = lineageOf(successor).flatMap(({ id }) => (trail.includes(id) ? [] : id));
  const arrival = await selectArrivals(db, workspaceId)
    .select('at')
    .where(nodeIdIn(sql.ref('trail')), 'in', listOf(db, ids))
    .limit(1)
    .executeTakeFirst();
  if (arrival) return [];
  const oldest = db.selectFrom('changes').select('at').where('workspaceId', '=', workspaceId);
  return (await oldest.orderBy('write').limit(1).execute()).map(({ at }) => at);
}
