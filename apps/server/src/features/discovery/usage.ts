import type { Actor } from '../../base/actor';
import { bytesUsed } from '../../tree/places';
import { countNodes, fileLimit } from '../../tree/quota';
import { type ReadDeps, readTree } from '../../tree/transactions';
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
        quota: isConfined ? quota : Math.min(workspace.maxStorage, quota ?? workspace.maxStorage),
        maxFileSize: fileLimit(tree).bytes,
        ...{ maxFiles, checkContent, addOnly, temporary, review },
        allowedTypes: allowedTypes && [...allowedTypes],
      },
      usage: {
        bytes: bytesUsed(root.node),
        files: maxFiles === undefined ? undefined : await countNodes(tree),
      },
      trash: actor.grantSet
        ? await measureTrash(tree)
        : { items: root.node.trashCount, bytes: root.node.trashBytes },
      versions: workspace.keepVersions === 1,
    };
  });
}
