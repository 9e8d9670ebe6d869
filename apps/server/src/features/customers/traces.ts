// The changes tell where a customer's folders and files have been, so they are read first and erased last.
import { sql } from 'kysely';
import { pagesOf } from '../../db/pages';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import { nodeIdOf } from '../../tree/change-log';
import { type Erased, erasedFolders, isErased, type Stay } from '../../tree/erased';
import { findPlaces, topOf } from '../../tree/places';
import type { ErasureTable } from './tables';

type Erasure = Pick<ErasureTable, 'id' | 'workspaceId' | 'at'> & { places: string };

type Location = Pick<Stay, 'path' | 'trail'>;

interface Move {
  id: string;
  at: number;
  from: Location;
}

export async function describeErased(db: Db, erasure: Erasure): Promise<Erased> {
  const { id: holderId, workspaceId } = erasure;
  const places: Location[] = JSON.parse(erasure.places);
  const folderIds = places.map(({ trail }) => nodeIdOf(trail));
  const ids = new Set(folderIds);

  const folderMoves: Move[] = [];
  const moves = db
    .selectFrom('changes')
    .select(['write', 'position', 'kind', 'at', 'trail', 'fromPath', 'fromTrail'])
    .where((eb) => eb.and({ workspaceId, action: 'moved' }));
  for await (const page of pagesOf(moves, ['write', 'position'])) {
    const arrivals: string[] = [];
    for (const { kind, at, trail, fromPath, fromTrail } of page) {
      const id = nodeIdOf(trail);
      if (isErased({ ids }, trail) && !isErased({ ids }, fromTrail)) arrivals.push(id);
      if (kind === 'folder' && fromPath && fromTrail) {
        folderMoves.push({ id, at, from: { path: fromPath, trail: fromTrail } });
      }
    }
    const found = await findPlaces(db, arrivals);
    for (const id of arrivals) {
      const place = found.get(id);
      if (place && topOf(place).id === holderId) ids.add(id);
    }
  }

  const roots = await db
    .selectFrom('nodes')
    .select('id')
    .where('id', 'in', erasedFolders({ holderId }))
    .where('isRoot', '=', 1)
    .execute();
  return {
    workspaceId,
    holderId,
    ids,
    rootIds: [...new Set([...folderIds, ...roots.map(({ id }) => id)])],
    stays: places.flatMap((place) => retrace(place, erasure.at, folderMoves)),
  };
}

/** Goes back through the moves of a folder, and of those above it. */
function retrace(last: Location, until: number, moves: readonly Move[]): Stay[] {
  const stays: Stay[] = [];
  let stay = { ...last, since: 0, until };
  for (const { id, at, from } of moves.toReversed()) {
    const depth = stay.trail.split('/').indexOf(id);
    if (depth < 0) continue;
    const before = (part: keyof Location) =>
      [from[part], ...stay[part].split('/').slice(depth + 1)].join('/');
    stays.push({ ...stay, since: at });
    stay = { path: before('path'), trail: before('trail'), since: 0, until: at };
  }
  return [...stays, stay];
}

/** What was moved out keeps its change, as if it had been made where it went. */
export async function eraseChanges(db: Db, erased: Erased): Promise<void> {
  const { workspaceId } = erased;
  const changes = db
    .selectFrom('changes')
    .select(['write', 'position', 'path', 'trail', 'fromTrail'])
    .where('workspaceId', '=', workspaceId);
  for await (const page of pagesOf(changes, ['write', 'position'])) {
    // The erasure's own change has an id for its name.
    const named = page.filter(({ path, trail }) => nodeIdOf(path) !== nodeIdOf(trail));
    const inside = named.filter(({ trail }) => isErased(erased, trail));
    const departed = named.filter(({ fromTrail }) => isErased(erased, fromTrail));
    if (inside.length + departed.length === 0) continue;

    const among = (rows: typeof page) => {
      const keys = rows.map(
        ({ write, position }) => sql`(${sql.lit(write)}, ${sql.lit(position)})`,
      );
      return sql<boolean>`("workspaceId", "write", position) in (
        select cast(${workspaceId} as text), * from (values ${sql.join(keys)}) as picked
      )`;
    };
    await concurrentTransaction(db).execute(async (db) => {
      if (inside.length > 0) await db.deleteFrom('changes').where(among(inside)).execute();
      if (departed.length === 0) return;
      await db
        .updateTable('changes')
        .set({ action: 'created', fromPath: null, fromTrail: null })
        .where(among(departed))
        .execute();
    });
  }
}
