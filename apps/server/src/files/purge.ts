import type { Expression, SqlBool } from 'kysely';
import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { recordChange } from './change-log';
import { getByUuid, getTrashFolders, type Item, isFile, parsePath } from './lookup';
import { namesOf } from './places';
import { filesIn, foldersIn } from './subtree';
import { changeSubtree } from './tallies';
import { type WritableTree, writeTree } from './tree';
import { pickVersions, releaseBlobsOf, versionRows } from './versions';

export function purgeByUuid(
  deps: Deps,
  actor: Actor,
  { uuid, all }: { uuid: string; all: boolean },
): Promise<void> {
  return writeTree(deps, actor, 'files:purge', async (tree) =>
    purgeItem(tree, await getByUuid(tree, uuid, 'trash'), all),
  );
}

export function purgeFolder(deps: Deps, actor: Actor, path: string): Promise<void> {
  return writeTree(deps, actor, 'files:purge', (tree) => purgePath(tree, parsePath(path)));
}

export function purgeItem(tree: WritableTree, item: Item, all: boolean): Promise<void> {
  if (isFile(item)) return purge(tree, item, pickVersions(item, all));
  return purgePath(tree, namesOf(item, tree.root));
}

/** Deletes for good all that the trash shows at or below a path. */
async function purgePath(tree: WritableTree, names: readonly string[]): Promise<void> {
  for (const folder of await getTrashFolders(tree, names)) {
    await purge(
      tree,
      folder,
      versionRows('fileId', 'in', filesIn(folder.node)).and('batch', '>', 0),
    );
  }
}

async function purge(tree: WritableTree, item: Item, picked: Expression<SqlBool>): Promise<void> {
  const { db } = tree;
  const { node } = item;
  await releaseBlobsOf(tree, picked);
  await changeSubtree(tree, node, async () => {
    await db.deleteFrom('versions').where(picked).execute();
    await db
      .deleteFrom('nodes')
      .where('id', 'in', filesIn(node))
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(selectFrom('versions').select('versions.id').whereRef('fileId', '=', 'nodes.id')),
        ),
      )
      .execute();
    await db
      .deleteFrom('nodes')
      .where('id', 'in', foldersIn(node))
      .where('batch', '>', 0)
      .execute();
  });
  await recordChange(tree, 'purged', item);
}
