import type { Actor } from '../../base/actor';
import { bytesUsed } from '../../tree/places';
import { countNodes, fileLimit } from '../../tree/quota';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { measureTrash } from '../../tree/visibility';

/** Tells an actor about itself. One that is confined to a folder learns nothing of the rest. */
export function describeActor(deps: ReadDeps, actor: Actor) {
  return readTree(deps, actor, null, async (tree) => {
    const { workspace, root } = tree;
    const { quota, allowedTypes, maxFiles, checkContent, addOnly, temporary, review } =
      actor.limits;
    const isConfined = root.ancestors.length > 0;
    return {
      subject: actor.subject,
      workspace: workspace.id,
      role: actor.role,
      permissions: [...actor.permissions],
      limits: {
        quota:
          isConfined || actor.visit
            ? quota
            : Math.min(workspace.maxStorage, quota ?? workspace.maxStorage),
        maxFileSize: fileLimit(tree).bytes,
        ...{ maxFiles, checkContent, addOnly, temporary, review },
        allowedTypes: allowedTypes && [...allowedTypes],
      },
      usage: {
        // A visitor is told what it takes to keep to a limit, and no more.
        bytes: actor.visit && quota === null ? 0 : bytesUsed(root.node),
        files: maxFiles === undefined ? undefined : await countNodes(tree),
      },
      trash: actor.visit ? undefined : await describeTrash(tree),
      versions: workspace.keepVersions === 1,
    };
  });
}

async function describeTrash(tree: Tree) {
  const { trashCount, trashBytes } = tree.root.node;
  return tree.actor.grantSet ? measureTrash(tree) : { items: trashCount, bytes: trashBytes };
}
