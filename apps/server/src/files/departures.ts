import { joinPath } from '@stowage/api-client/rules';
import { findByUuid, findChild, ZERO } from './lookup';
import { below, type Node, type Place, pathOf } from './places';
import type { Tree } from './tree';

// A caller that writes by path may have read that path before something left it.

/**
 * What last had a name in a folder, and has been moved or trashed since. Each has the access that it
 * left with. `formerParents` are what had the folder's own name, if the folder has just been made.
 */
export async function findPredecessors(
  { db, workspace }: Tree,
  { parent, name, kind }: { parent: Place; name: string; kind: Node['kind'] },
  formerParents: readonly Place[] = [],
): Promise<Place[]> {
  const found: (Place | undefined)[] = [];
  for (const folder of [parent, ...formerParents]) {
    const trashed = await db
      .selectFrom('nodes')
      .selectAll()
      .where((eb) => eb.and({ parentId: folder.node.id, kind, name }))
      .where('trashCount', '>', ZERO)
      .orderBy('batch', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (trashed) found.push(below(folder, trashed));
    if (folder !== parent && trashed?.batch !== 0) found.push(await findChild(db, folder, name));
  }

  const move = await db
    .selectFrom('changes')
    .select(['uuid', 'access'])
    .where('workspaceId', '=', workspace.id)
    .where('fromPath', '=', joinPath(pathOf(parent), name))
    .orderBy('write', 'desc')
    .limit(1)
    .executeTakeFirst();
  const moved = move && (await findByUuid(db, move.uuid));
  if (moved) {
    found.push({ ...moved, node: { ...moved.node, access: move.access ?? moved.node.access } });
  }

  return found.filter((place): place is Place => place?.node.kind === kind);
}

/** The access for what is made where these were: a stale path must not lead into the open. */
export function accessAfter(predecessors: readonly Place[]): Node['access'] {
  return predecessors.some(({ node }) => node.access === 'private') ? 'private' : 'inherit';
}

/** What has been moved or trashed since a write, of all that lay along a path below a folder. */
export function findDeparturesSince(
  { db, workspace }: Tree,
  write: number,
  from: Place,
  names: readonly string[],
) {
  const paths = names.map((_, depth) => joinPath(pathOf(from), ...names.slice(0, depth + 1)));
  return db
    .selectFrom('changes')
    .select(['kind', 'access'])
    .where('workspaceId', '=', workspace.id)
    .where('write', '>', write)
    .where('action', 'in', ['moved', 'trashed'])
    .where(({ eb, fn }) => eb(fn.coalesce('fromPath', 'path'), 'in', paths))
    .execute();
}
