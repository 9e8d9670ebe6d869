// A customer's folder may have been trashed or purged before it is erased, and another have its path by now.
import { joinPath, splitPath } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import { listOf } from '../../db/json-tables';
import type { Db } from '../../db/tables';
import { idsAlong, nodeIdIn, nodeIdOf } from '../../tree/change-log';
import type { Stay } from '../../tree/erased';
import { findByNames } from '../../tree/lookup';
import { findPlace } from '../../tree/places';

/** A folder that had a stay's path, and the write before which it had come there. */
interface Sighting {
  trail: string;
  before: number;
}

/** Ends one folder's stays, latest first, at the time when another came to one of their paths. */
export async function untilSucceeded(
  db: Db,
  workspaceId: string,
  stays: readonly Stay[],
  erasedIds: readonly string[],
): Promise<Stay[]> {
  let end = Number.POSITIVE_INFINITY;
  for (const stay of stays) {
    const sightings = [
      ...(await findInChanges(db, workspaceId, stay, 'path', 'trail')),
      ...(await findInChanges(db, workspaceId, stay, 'fromPath', 'fromTrail')),
      ...(await findCarriedIn(db, workspaceId, stay)),
      ...(stay === stays[0] ? await findOccupant(db, workspaceId, stay) : []),
    ];
    for (const other of sightings.filter(({ trail }) => !erasedIds.includes(nodeIdOf(trail))))
      end = Math.min(end, await findSuccession(db, workspaceId, stay, other));
  }
  return stays
    .filter(({ since }) => since < end)
    .map((stay) => ({ ...stay, until: Math.min(stay.until, end - 1) }));
}

function changesDuring(db: Db, workspaceId: string, { since, until }: Stay) {
  return db
    .selectFrom('changes')
    .where('workspaceId', '=', workspaceId)
    .where((eb) => eb.between('at', since, until));
}

/** The folders at the path that changes tell of. A purge may be of one that had it before. */
async function findInChanges(
  db: Db,
  workspaceId: string,
  stay: Stay,
  pathColumn: 'path' | 'fromPath',
  trailColumn: 'trail' | 'fromTrail',
): Promise<Sighting[]> {
  // All ids are of one length, and so are all trails to one depth.
  const trail = sql<string>`substr(${sql.ref(trailColumn)}, 1, ${sql.lit(stay.trail.length)})`;
  const rows = await changesDuring(db, workspaceId, stay)
    .select(({ fn }) => [trail.as('trail'), fn.min('write').as('write')])
    .where('action', '<>', 'purged')
    .where((eb) =>
      eb.or([
        eb(pathColumn, '=', stay.path).and('kind', '=', 'folder'),
        eb(sql`substr(${sql.ref(pathColumn)}, 1, length(${stay.path}) + 1)`, '=', `${stay.path}/`),
      ]),
    )
    .groupBy(trail)
    .execute();
  return rows.map(({ trail, write }) => ({
    trail,
    before: pathColumn === 'path' ? write + 1 : write,
  }));
}

/** Those that came inside a folder that took the place of one above, and are in it still. */
async function findCarriedIn(db: Db, workspaceId: string, stay: Stay): Promise<Sighting[]> {
  const names = splitPath(stay.path);
  const sightings: Sighting[] = [];
  for (let depth = 1; depth < names.length; depth++) {
    const arrivals = await changesDuring(db, workspaceId, stay)
      .select(['trail', 'write'])
      .where('path', '=', joinPath(...names.slice(0, depth)))
      .where('kind', '=', 'folder')
      .where('action', 'in', ['moved', 'restored'])
      .execute();
    for (const { trail, write } of arrivals) {
      const id = nodeIdOf(trail);
      const inner = !stay.trail.includes(id) && (await findTrail(db, id, names.slice(depth)));
      if (inner) sightings.push({ trail: trail + inner.split(id)[1], before: write + 1 });
    }
  }
  return sightings;
}

async function findOccupant(db: Db, workspaceId: string, { path }: Stay): Promise<Sighting[]> {
  const trail = await findTrail(db, workspaceId, splitPath(path));
  return trail ? [{ trail, before: Number.MAX_SAFE_INTEGER }] : [];
}

/** That of the folder to which names lead from another. */
async function findTrail(db: Db, fromId: string, names: readonly string[]) {
  const from = await findPlace(db, fromId);
  const found = from && (await findByNames(db, from, names));
  return found?.node.kind === 'folder' ? idsAlong(found) : undefined;
}

/** When the other folder came to the path. It is never, if the stay's own came there after it. */
async function findSuccession(db: Db, workspaceId: string, stay: Stay, other: Sighting) {
  /** The last coming of the folders that are along one trail alone. */
  const findLastArrival = (trail: string, apartFrom: string, before: number) =>
    db
      .selectFrom('changes')
      .select(['write', 'at'])
      .where(
        nodeIdIn(sql.ref('trail')),
        'in',
        listOf(
          db,
          trail.split('/').filter((id) => !apartFrom.includes(id)),
        ),
      )
      .where('action', 'in', ['created', 'moved', 'restored'])
      .where('write', '<', before)
      .orderBy('write', 'desc')
      .limit(1)
      .executeTakeFirst();
  const own = await findLastArrival(stay.trail, other.trail, Number.MAX_SAFE_INTEGER);
  const theirs = await findLastArrival(other.trail, stay.trail, other.before);
  if (own && own.write > (theirs?.write ?? 0)) return Number.POSITIVE_INFINITY;
  if (theirs) return theirs.at;

  // No change tells of its coming, so it has had the path since before the oldest.
  const oldest = await db
    .selectFrom('changes')
    .select('at')
    .where('workspaceId', '=', workspaceId)
    .orderBy('write')
    .limit(1)
    .executeTakeFirst();
  return oldest?.at ?? Number.POSITIVE_INFINITY;
}
