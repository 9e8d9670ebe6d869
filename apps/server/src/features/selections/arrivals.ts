import { type Expression, sql } from 'kysely';
import { listOf } from '../../db/json-tables';
import { nodeIdOf } from '../../tree/change-log';
import { type FileSet, filesWhere, type ItemSet } from '../../tree/file-sets';
import type { Item } from '../../tree/items';
import { lineageOf, type Node, namesOf, type Place } from '../../tree/places';
import { rightsIn } from '../../tree/rights';
import type { ChangeTable } from '../../tree/tables';
import type { Tree, WritableTree } from '../../tree/tree';
import { writeOfAsOf } from '../../tree/write-ids';
import { isDeep, type Scope } from '../files/listing-scope';
import { findNewestDelete } from '../files/restore';

/** Those of a listing's rows that were not in it, as they are now, at the time of a page's `asOf`. */
export async function findArrivals(
  tree: Tree | WritableTree,
  scope: Scope,
  listed: ItemSet,
  asOf: string,
): Promise<ItemSet> {
  const write = writeOfAsOf(tree, asOf);
  const lastCommitted = 'write' in tree ? tree.write - 1 : tree.workspace.lastWrite;
  if (write >= lastCommitted) return { folders: [], files: { ...listed.files, parents: [] } };

  const renamed = await findChangedSince(tree, write, ['moved']);
  // A row of a folder is there under any name, but one of a search may owe its match to a change.
  const renamedRows = isDeep(scope)
    ? await findChangedSince(tree, write, ['moved', 'annotated', 'approved', 'rejected'])
    : new Set<string>();

  // The listed folder counts too: another may have taken its path.
  const depth = Math.max(scope.folders[0]?.ancestors.length ?? 0, tree.root.ancestors.length + 1);
  const isNewPath = (folders: readonly Node[]) =>
    folders.slice(depth).some(({ id, arrivedIn }) => arrivedIn > write || renamed.has(id));

  async function hasArrived(folder: Place) {
    const { id, arrivedIn } = folder.node;
    if (arrivedIn > write || renamedRows.has(id) || isNewPath(folder.ancestors)) return true;
    // In the trash, a folder stands for all that has been deleted below its path.
    // Not one that the actor can't restore whole, where that could tell of what is hidden.
    const { isUniform, isPartlyHidden } = rightsIn(tree, folder);
    if (scope.side === 'live' || !isUniform || (tree.actor.grantSet && isPartlyHidden))
      return false;
    return (await findNewestDelete(tree, namesOf(folder, tree.root))).batch > write;
  }
  const folders: Item[] = [];
  for (const folder of listed.folders) if (await hasArrived(folder)) folders.push(folder);

  const newParents = listed.files.parents.filter((parent) => isNewPath(lineageOf(parent)));
  const isAmong = (column: Expression<unknown>, ids: string[]) =>
    sql`${column} in ${listOf(tree.db, ids)}`;
  const files: FileSet = filesWhere(
    listed.files,
    sql`
      ${isAmong(
        sql`files."parentId"`,
        newParents.map(({ node }) => node.id),
      )}
      or ${isAmong(sql`files.id`, [...renamedRows])}
      or files."arrivedIn" > ${write}
      or (select "arrivedIn" from versions where id = files.uuid) > ${write}
    `,
  );
  return { folders, files };
}

/** The ids of the nodes that have had one of these changes since a write. */
async function findChangedSince(
  { db, workspace }: Tree,
  write: number,
  actions: ChangeTable['action'][],
) {
  const changes = await db
    .selectFrom('changes')
    .select('trail')
    .where('workspaceId', '=', workspace.id)
    .where('write', '>', write)
    .where('action', 'in', actions)
    .execute();
  return new Set(changes.map(({ trail }) => nodeIdOf(trail)));
}
