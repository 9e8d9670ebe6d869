import type { Actor } from '../../base/actor';
import { bytesUsed } from '../../tree/places';
import { measureTrash } from '../../tree/row-filters';
import { type ReadDeps, readTree } from '../../tree/transactions';

/** Tells an actor about itself. One that is confined to a folder learns nothing of the rest. */
export function describeActor(deps: ReadDeps, actor: Actor) {
  return readTree(deps, actor, null, async (tree) => {
    const { workspace, root } = tree;
    const { quota, allowedTypes } = actor.limits;
    const isConfined = root.ancestors.length > 0;
    return {
      subject: actor.subject,
      workspace: workspace.id,
      role: actor.role,
      permissions: [...actor.permissions],
      limits: {
        quota: isConfined ? quota : Math.min(workspace.maxStorage, quota ?? workspace.maxStorage),
        maxFileSize: deps.config.maxFileSize,
        allowedTypes: allowedTypes && [...allowedTypes],
      },
      usage: { bytes: bytesUsed(root.node) },
      trash: actor.grantSet
        ? await measureTrash(tree)
        : { items: root.node.trashCount, bytes: root.node.trashBytes },
      versions: workspace.keepVersions === 1,
    };
  });
}
