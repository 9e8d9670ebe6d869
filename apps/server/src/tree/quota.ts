import { Refusal } from '../base/errors';
import type { SizeLimit } from '../blobs/lifecycle';
import { bytesUsed, findPlace, topOf } from './places';
import type { Tree } from './tree';

/** Refuses a write that has taken more room than there was. Freeing room is always allowed. */
export async function requireRoomForGrowth(before: Tree): Promise<void> {
  const root = await findPlace(before.db, before.root.node.id);
  const growth = root ? bytesUsed(root.node) - bytesUsed(before.root.node) : 0;
  if (growth > 0) await requireRoom(before, growth);
}

export async function requireRoom(tree: Tree, bytes: number): Promise<void> {
  if (bytes > (await roomLeft(tree))) throw quotaRefusal();
}

/** The size past which an upload is sure to be refused, so that it can be stopped early. */
export async function uploadLimit(tree: Tree): Promise<SizeLimit> {
  // Without versions an upload may replace a file, whose room it then takes over.
  const replaceable = tree.workspace.keepVersions ? 0 : tree.root.node.bytes;
  const room = (await roomLeft(tree)) + replaceable;
  return room < tree.config.maxFileSize
    ? { bytes: room, refusal: quotaRefusal() }
    : fileLimit(tree);
}

export function fileLimit({ config: { maxFileSize } }: Tree): SizeLimit {
  return {
    bytes: maxFileSize,
    refusal: new Refusal('too_large', `A file can have at most ${maxFileSize} bytes.`),
  };
}

/** What is neither stored nor reserved by a resumable upload, in the workspace and below the root. */
async function roomLeft({ db, workspace, actor, root, now }: Tree): Promise<number> {
  const reserved = await db
    .selectFrom('uploads')
    .select(({ fn }) => [
      fn.sum<number | null>('size').as('inWorkspace'),
      fn.sum<number | null>('size').filterWhere('rootId', '=', actor.rootId).as('belowRoot'),
    ])
    .where('workspaceId', '=', workspace.id)
    .where('versionId', 'is', null)
    .where('expiresAt', '>', now)
    .executeTakeFirstOrThrow();
  const quota = actor.limits.quota ?? Number.POSITIVE_INFINITY;
  const inWorkspace = workspace.maxStorage - bytesUsed(topOf(root)) - (reserved.inWorkspace ?? 0);
  const belowRoot = quota - bytesUsed(root.node) - (reserved.belowRoot ?? 0);
  return Math.max(0, Math.min(inWorkspace, belowRoot));
}

function quotaRefusal(): Refusal {
  return new Refusal(
    'quota_exceeded',
    'The storage quota has no room for this. Old versions, the trash and unfinished uploads count too.',
  );
}
