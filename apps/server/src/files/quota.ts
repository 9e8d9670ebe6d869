import type { SizeLimit } from '../blobs/lifecycle';
import { Refusal } from '../errors';
import { bytesUsed, findPlace, topOf } from './places';
import type { Tree } from './tree';

/** Refuses a write that has taken more room than there was. Freeing room is always allowed. */
export async function requireRoom(before: Tree): Promise<void> {
  const root = await findPlace(before.db, before.root.node.id);
  if (root && bytesUsed(root.node) - bytesUsed(before.root.node) > roomLeft(before)) {
    throw quotaRefusal();
  }
}

/** The size past which an upload is sure to be refused, so that it can be stopped early. */
export function uploadLimit(tree: Tree): SizeLimit {
  const { maxFileSize } = tree.config;
  // Without versions an upload may replace a file, whose room it then takes over.
  const replaceable = tree.workspace.keepVersions ? 0 : tree.root.node.bytes;
  const room = roomLeft(tree) + replaceable;
  if (room < maxFileSize) return { bytes: room, refusal: quotaRefusal() };
  const refusal = new Refusal('too_large', `A file can have at most ${maxFileSize} bytes.`);
  return { bytes: maxFileSize, refusal };
}

function roomLeft({ workspace, actor, root }: Tree): number {
  const inWorkspace = workspace.maxStorage - bytesUsed(topOf(root));
  const belowRoot = (actor.limits.quota ?? Number.POSITIVE_INFINITY) - bytesUsed(root.node);
  return Math.max(0, Math.min(inWorkspace, belowRoot));
}

function quotaRefusal(): Refusal {
  return new Refusal(
    'quota_exceeded',
    'The storage quota has no room for this. Old versions and the trash count too.',
  );
}
