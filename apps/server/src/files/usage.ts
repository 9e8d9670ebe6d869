import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { bytesUsed } from './places';
import { readTree } from './tree';

/** Tells an actor about itself. One that is confined to a folder learns nothing of the rest. */
export function describeActor(deps: Deps, actor: Actor) {
  return readTree(deps, actor, null, async ({ workspace, root }) => {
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
      trash: { items: root.node.trashCount, bytes: root.node.trashBytes },
      versions: workspace.keepVersions === 1,
    };
  });
}
