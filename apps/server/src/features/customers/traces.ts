// The changes tell where a customer's folders and files have been, so they are read first and erased last.
import { sql } from 'kysely';
import { groupBy } from '../../base/group-by';
import { chunksOf } from '../../db/chunks';
import { pagesOf } from '../../db/pages';
import type { Db } from '../../db/tables';
import { nodeIdIn, nodeIdOf } from '../../tree/change-log';
import { type Erased, erasedFolders, isErased, type Stay } from '../../tree/erased';
import { findPlaces, topOf } from '../../tree/places';
import type { ChangeTable } from '../../tree/tables';
import { findPurgedBelow } from './purged-folders';
import { followAncestors, type LastPlace, type Move, retrace } from './stays';
import { untilSucceeded } from './successors';
import type { ErasureTable } from './tables';

type Erasure = Pick<ErasureTable, 'id' | 'workspaceId' | 'at'> & { places: string };

export async function describeErased(db: Db, erasure: Erasure): Promise<Erased> {
  const { id: holderId, workspaceId } = erasure;
  const places: LastPlace[] = JSON.parse(erasure.places);
  const folderIds = places.map(({ trail }) => nodeIdOf(trail));
  const folders = { ids: new Set(folderIds) };
  const folderMoves = await findFolderMoves(db, workspaceId);
  const ids = await findMovedInside(db, erasure, folderIds, inOrder(folderMoves));
  const moves = inOrder([...folderMoves, ...(await findFileMoves(db, [...ids]))]);

  const history = { moves: groupBy(moves, ({ id }) => id), madeAt: await findMadeAt(db, [...ids]) };
  const formerPlaces = [...ids].flatMap((id) => {
    const last = !folders.ids.has(id) && history.moves.get(id)?.at(-1);
    return last ? retrace(last.from, last, history) : [];
  });
  const folderStays: Stay[] = [];
  for (const place of places) {
    const end = { at: erasure.at, order: Number.POSITIVE_INFINITY };
    const stays = retrace(followAncestors(place, history.moves), end, history);
    folderStays.push(...(await untilSucceeded(db, workspaceId, stays, folderIds)));
  }
  const roots = await db
    .selectFrom('nodes')
    .select('id')
    .where('id', 'in', erasedFolders({ holderId }))
    .where('isRoot', '=', 1)
    .execute();
  const hasLeft = (id: string) => history.moves.has(id) && !ids.has(id);
  const movedIn = folderMoves
    .filter(({ trail, fromTrail }) => ids.has(nodeIdOf(trail)) && !isErased(folders, fromTrail))
    .map(({ trail }) => nodeIdOf(trail));
  const tops = [...new Set([...folderIds, ...movedIn])];
  const purged = await findPurgedBelow(db, workspaceId, tops, hasLeft);
  return {
    workspaceId,
    holderId,
    at: erasure.at,
    ids,
    rootIds: [...new Set([...folderIds, ...roots.map(({ id }) => id), ...purged])],
    stays: [...folderStays, ...formerPlaces.filter(({ trail }) => !isErased(folders, trail))],
  };
}

const MOVE_COLUMNS = [
  'write',
  'position',
  'kind',
  'at',
  'path',
  'trail',
  'fromPath',
  'fromTrail',
] as const;

type MoveRow = Pick<ChangeTable, (typeof MOVE_COLUMNS)[number]>;

function selectMoves(db: Db) {
  return db.selectFrom('changes').select(MOVE_COLUMNS).where('action', '=', 'moved');
}

function findFolderMoves(db: Db, workspaceId: string): Promise<MoveRow[]> {
  return selectMoves(db)
    .where((eb) => eb.and({ workspaceId, kind: 'folder' }))
    .execute();
}

/**
 * The ids of the erased folders, and of what is in them and has been moved. What has since been purged
 * goes by the nearest folder that is left, of those above it after all their moves.
 */
async function findMovedInside(
  db: Db,
  erasure: Erasure,
  folderIds: readonly string[],
  folderMoves: readonly Move[],
): Promise<Set<string>> {
  const ids = new Set<string>();
  const movesById = groupBy(folderMoves, ({ id }) => id);
  const moves = selectMoves(db).where('workspaceId', '=', erasure.workspaceId);
  for await (const page of pagesOf(moves, ['write', 'position'])) {
    const trails = page.map((move) => followAncestors(move, movesById).trail);
    const found = await findPlaces(db, [...new Set(trails.flatMap((trail) => trail.split('/')))]);
    for (const trail of trails) {
      const nearest = trail.split('/').findLast((id) => found.has(id) || folderIds.includes(id));
      const place = found.get(nearest ?? '');
      const isInside = place ? topOf(place).id === erasure.id : nearest !== undefined;
      if (isInside) ids.add(nodeIdOf(trail));
      else ids.delete(nodeIdOf(trail));
    }
  }
  return new Set([...folderIds, ...ids]);
}

/** The moves of those of these entries that are files. An index finds them. */
async function findFileMoves(db: Db, ids: readonly string[]): Promise<MoveRow[]> {
  const rows: MoveRow[][] = [];
  const moves = selectMoves(db).where('kind', '=', 'file');
  for (const chunk of chunksOf(ids))
    rows.push(await moves.where(nodeIdIn(sql.ref('trail')), 'in', chunk).execute());
  return rows.flat();
}

function inOrder(rows: readonly MoveRow[]): Move[] {
  return rows
    .toSorted((a, b) => a.write - b.write || a.position - b.position)
    .flatMap(({ write, at, path, trail, fromPath, fromTrail }, order) => {
      const id = nodeIdOf(trail);
      // A version that leaves its file is a new file, which has been nowhere before.
      if (!fromPath || !fromTrail || nodeIdOf(fromTrail) !== id) return [];
      return {
        id,
        write,
        at,
        order,
        from: { path: fromPath, trail: fromTrail },
        to: { path, trail },
      };
    });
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
