// The same rights as in rights.ts, for many entries at once and for what lies below a folder. Where
// there is no lock and no grant, none of this takes a trip to the database.
import type { FilePermission } from '@stowage/api-client/rules';
import { type Expression, type SqlBool, sql } from 'kysely';
import { columnOf, type FileSet, filesUnder, type ItemSet, isEmpty } from './file-sets';
import type { Side } from './items';
import { findPlace, type Place, pathOf } from './places';
import { addOnlyRefusal, isBarred, lacking, lockedRefusal, requireRight, rightsIn } from './rights';
import { filesIn, foldersIn, trashBelow } from './subtree';
import type { Tree } from './tree';

/** Refuses, naming the first, unless the actor may use a permission on each of these entries. */
export async function requireRightToAll(
  tree: Tree,
  { folders, files }: ItemSet,
  permission: FilePermission,
  side: Side = 'live',
): Promise<void> {
  for (const folder of folders) requireRight(tree, folder, permission, side);
  await requireRightToFiles(tree, files, permission);
}

export async function requireRightToFiles(
  tree: Tree,
  files: FileSet,
  permission: FilePermission,
): Promise<void> {
  if (isBarred(tree, permission) && !isEmpty(files)) throw addOnlyRefusal();
  for (const parent of files.parents) {
    if (rightsIn(tree, parent).permissions.includes(permission)) continue;
    throw lacking(permission, pathOf(parent, tree.root));
  }
  if (permission === 'files:read') return;

  async function requireRightWhere(isIn: (parent: Place) => boolean, test: Expression<unknown>) {
    const suspects = filesUnder(tree.db, files, isIn);
    if (isEmpty(suspects)) return;
    const file = await findFirst(tree, sql`id in ${columnOf(suspects, 'id')} and ${test}`);
    if (file) requireRight(tree, file, permission);
  }
  await requireRightWhere((parent) => rightsIn(tree, parent).own, isByOthers(tree));
  await requireRightWhere(({ node }) => node.lockCount > 0, isLocked(tree));
}

/** Under `own`, a folder must not take others' trashed files with it, whichever way it goes. */
export async function requireOwnTrash(
  tree: Tree,
  folder: Place,
  permission: FilePermission,
): Promise<void> {
  if (!rightsIn(tree, folder).own || folder.node.trashCount === 0) return;
  const file = await findFirst(
    tree,
    sql`id in ${filesIn(trashBelow(folder.node), isByOthers(tree))}`,
  );
  if (file) requireRight(tree, file, permission);
}

/** Refuses if a lock holds anywhere below a folder, on a node that meets the condition. */
export async function requireNoLocksBelow(
  tree: Tree,
  { node }: Place,
  condition: Expression<unknown> = sql`true`,
): Promise<void> {
  if (node.lockCount === node.locked) return;
  const holders = foldersIn({ id: node.id, only: 'lockCount' });
  const locked = await findFirst(
    tree,
    sql`"parentId" in ${holders} and "lockCount" > 0 and ${isLocked(tree)} and ${condition}`,
  );
  if (locked) throw lockedRefusal(tree, locked);
}

function isLocked({ now }: Tree) {
  return sql`(locked = 1 or "retainUntil" > ${now})`;
}

function isByOthers({ actor }: Tree) {
  return sql`writer is distinct from ${actor.subject}`;
}

async function findFirst({ db }: Tree, condition: Expression<SqlBool>) {
  const node = await db
    .selectFrom('nodes')
    .select('id')
    .where(condition)
    .limit(1)
    .executeTakeFirst();
  return node && findPlace(db, node.id);
}
