import { canDeleteWorkspace } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { releasePicture } from '../../blobs/pictures';
import { requireRight } from '../../tree/rights';
import { requireNoLocksBelow } from '../../tree/set-rights';
import { filesIn, foldersIn } from '../../tree/subtree';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import { releaseBlobsOf, versionRows } from '../../tree/versions';
import { keepPath } from './paths';

/** Its members, invitations, keys and changes go with its row. Its blobs go to the sweeper. Its paths stay taken. */
export async function deleteWorkspace(
  deps: WriteDeps,
  actor: Actor,
  typedName: string,
): Promise<void> {
  if (!canDeleteWorkspace(actor))
    throw new Refusal('forbidden', 'Only the Owner can delete a workspace.');

  await writeTree(deps, actor, null, async (tree) => {
    const { db, workspace, root, now } = tree;
    if (typedName.normalize() !== workspace.name.normalize()) {
      throw new Refusal('invalid_input', "That is not the workspace's name.", {
        field: 'name',
        details: { reason: 'mismatch' },
      });
    }
    requireRight(tree, root, 'files:delete');
    await requireNoLocksBelow(tree, root);
    const everyVersion = versionRows('fileId', 'in', filesIn(root.node));
    await releaseBlobsOf(tree, everyVersion);
    await releasePicture(db, workspace.logo, now);
    await db.deleteFrom('versions').where(everyVersion).execute();
    await db.deleteFrom('nodes').where('id', 'in', filesIn(root.node)).execute();
    await db.deleteFrom('nodes').where('id', 'in', foldersIn(root.node)).execute();
    await db
      .updateTable('users')
      .set({ workspaceId: null })
      .where('workspaceId', '=', workspace.id)
      .execute();
    await keepPath(db, workspace);
    await db.deleteFrom('workspaces').where('id', '=', workspace.id).execute();
  });
  deps.events.emit('changed', actor.workspaceId);
}
