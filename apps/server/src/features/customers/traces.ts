// The changes tell where a customer's folders and files have been, so they are read first and erased last.
import { sql } from 'kysely';
import { groupBy } from '../../base/group-by';
import { chunksOf } from '../../db/chunks';
import { pagesOf } from '../../db/pages';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import { nodeIdIn, nodeIdOf } from '../../tree/change-log';
import { type Erased, erasedFolders, isErased, type Stay } from '../../tree/erased';
import { findPlaces, topOf } from '../../tree/places';
import { untilSucceeded } from './former-folders';
import { followAncestors, type LastPlace, type Move, retrace } from './stays';
import type { ErasureTable } from './tables';

type Erasure = Pick<ErasureTable, 'id' | 'workspaceId' | 'at'> & { places: string };

export async function describeErased(db: Db, erasure: Erasure): Promise<Erased> {
  const { id: holderId, workspaceId } = erasure;
  const places: LastPlace[] = JSON.parse(erasure.places);
  const folderIds = places.map(({ trail }) => nodeIdOf(trail));
  const folders = { ids: new Set(folderIds) };
  const ids = await findErasedIds(db, erasure, folderIds);
  const moves = await findMoves(db, workspaceId, ids);

  const history = { moves: groupBy(moves, ({ id }) => id), madeAt: await findMadeAt(db, [...ids]) };
  const formerPlaces = [...ids].flatMap((id) => {
    const last = !folders.ids.has(id) && history.moves.get(id)?.at(-1);
    return last ? retrace(last.from, last, history) : [];
  });
  const folderStays: Stay[] = [];
  for (const place of places) {
    const end = { at: erasure.at, order: Number.POSITIVE_INFINITY };
    const stays = retrace(followAncestors(place, moves), end, history);
    folderStays.push(...(await untilSucceeded(db, workspaceId, stays, folderIds)));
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
    at: erasure.at,
    ids,
    rootIds: [...new Set([...folderIds, ...roots.map(({ id }) => id)])],
    stays: [...folderStays, ...formerPlaces.filter(({ trail }) => !isErased(folders, trail))],
  };
}

function movesIn(db: Db, workspaceId: string) {
  const moves = db
    .selectFrom('changes')
    .select(['write', 'position', 'kind', 'at', 'path', 'trail', 'fromPath', 'fromTrail'])
    .where((eb) => eb.and({ workspaceId, action: 'moved' }));
  return pagesOf(moves, ['write', 'position']);
}

/**
 * The ids of the erased folders, and of what is in them and has been moved. What has since been
 * purged goes by the nearest folder that is left of those that its last move led into.
 */
async function findErasedIds(db: Db, erasure: Erasure, folderIds: readonly string[]) {
  const ids = new Set<string>();
  for await (const page of movesIn(db, erasure.workspaceId)) {
    const found = await findPlaces(db, [...new Set(page.flatMap(({ trail }) => trail.split('/')))]);
    for (const { trail } of page) {
      const nearest = trail.split('/').findLast((id) => found.has(id) || folderIds.includes(id));
      const place = found.get(nearest ?? '');
      const isInside = place ? topOf(place).id === erasure.id : nearest !== undefined;
      if (isInside) ids.add(nodeIdOf(trail));
      else ids.delete(nodeIdOf(trail));
    }
  }
  return new Set([...folderIds, ...ids]);
}

/** The moves of these entries and of every folder, in order. */
async function findMoves(db: Db, workspaceId: string, ids: ReadonlySet<string>): Promise<Move[]> {
  const moves: Move[] = [];
  for await (const page of movesIn(db, workspaceId)) {
    for (const { kind, write, at, path, trail, fromPath, fromTrail } of page) {
      const id = nodeIdOf(trail);
      // A version that leaves its file is a new file, which has been nowhere before.
      if (!fromPath || !fromTrail || nodeIdOf(fromTrail) !== id) continue;
      const ends = { from: { path: fromPath, trail: fromTrail }, to: { path, trail } };
      if (kind === 'folder' || ids.has(id))
        moves.push({ id, write, at, order: moves.length, ...ends });
    }
  }
  return moves;
}

async function findMadeAt(db: Db, ids: readonly string[]): Promise<Map<string, number>> {
  const madeAt = new Map<string, number>();
  const id = nodeIdIn(sql.ref('trail'));
  for (const chunk of chunksOf(ids)) {
    const rows = await db
      .selectFrom('changes')
      .select(({ fn }) => [id.as('id'), fn.min('at').as('at')])
      .where(id, 'in', chunk)
      .where('action', '=', 'created')
      .groupBy(id)
      .execute();
    for (const row of rows) madeAt.set(row.id, row.at);
  }
  return madeAt;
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
