import { Refusal } from '../base/errors';
import type { SizeLimit } from '../blobs/lifecycle';
import { bytesUsed, type Node, topOf } from './places';
import { foldersIn } from './subtree';
import type { MeteredTree, Tree, Usage, WritableTree } from './tree';

/** A quota allows one version or folder for each of these, since an empty one takes room too. */
const BYTES_PER_ENTRY = 1024;

/** However small its quota, a workspace or a token's root may have this many. */
const MIN_ENTRIES = { workspace: 2_000_000, root: 20_000 };

/** Refuses unless there is room for this much more. Adding nothing is always allowed. */
export function requireRoom(tree: MeteredTree, { bytes, entries }: Usage): void {
  if (bytes > roomLeft(tree)) throw quotaRefusal();
  if (entries <= 0) return;

  const { workspace, root, actor } = tree;
  function requireEntriesFit({ entryCount }: Node, quota: number, minimum: number) {
    const limit = Math.max(minimum, Math.floor(quota / BYTES_PER_ENTRY));
    if (entryCount + entries <= limit) return;
    throw new Refusal(
      'quota_exceeded',
      `The storage quota allows at most ${limit} files and folders. Old versions and the trash count too.`,
      { details: { reason: 'too_many', value: limit } },
    );
  }
  if (actor.limits.quota !== null)
    requireEntriesFit(root.node, actor.limits.quota, MIN_ENTRIES.root);
  requireEntriesFit(topOf(root), workspace.maxStorage, MIN_ENTRIES.workspace);
}

/** Refuses if the actor's root has more files and folders than it may, with `more` added. */
export async function requireFewFiles(tree: WritableTree, more = 0): Promise<void> {
  const { maxFiles } = tree.actor.limits;
  // The tally counts each version, so below the limit it spares the count.
  const atMost = tree.root.node.entryCount + tree.growth.entries + more;
  if (maxFiles === undefined || atMost <= maxFiles) return;
  if ((await countNodes(tree)) + more <= maxFiles) return;
  throw new Refusal(
    'quota_exceeded',
    `There can be at most ${maxFiles} files and folders here. Those in the trash count too.`,
    { details: { reason: 'too_many', value: maxFiles } },
  );
}

/** The files and folders below the actor's root, the trash included. */
export async function countNodes({ db, root }: Tree): Promise<number> {
  const { count } = await db
    .selectFrom('nodes')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('parentId', 'in', foldersIn(root.node))
    .executeTakeFirstOrThrow();
  return count;
}

/** The size past which an upload is sure to be refused, so that it can be stopped early. */
export function uploadLimit(tree: MeteredTree): SizeLimit {
  // Without versions an upload may replace a file, whose room it then takes over.
  const replaceable = tree.workspace.keepVersions ? 0 : tree.root.node.bytes;
  const room = roomLeft(tree) + replaceable;
  const limit = fileLimit(tree);
  return room < limit.bytes ? { bytes: room, refusal: quotaRefusal } : limit;
}

export function fileLimit({ config, actor }: Pick<Tree, 'config' | 'actor'>): SizeLimit {
  const maxFileSize = Math.min(config.maxFileSize, actor.limits.maxFileSize ?? config.maxFileSize);
  return {
    bytes: maxFileSize,
    refusal: () =>
      new Refusal('too_large', `A file can have at most ${maxFileSize} bytes.`, {
        details: { reason: 'too_many_bytes', value: maxFileSize },
      }),
  };
}

/** The most that the actor's root could hold. */
export function quotaOf({ workspace, actor }: Tree): number {
  return Math.min(workspace.maxStorage, actor.limits.quota ?? workspace.maxStorage);
}

/**
 * The most bytes that uploads under way may hold together. It is twice the quota, so that one whose
 * connection has died unnoticed leaves room for its retry.
 */
export function transitLimits(tree: Tree): MeteredTree['reserved'] {
  return { inWorkspace: 2 * tree.workspace.maxStorage, belowRoot: 2 * quotaOf(tree) };
}

/** What is neither stored nor reserved, in the workspace and below the root. */
function roomLeft({ workspace, actor, root, reserved }: MeteredTree): number {
  const quota = actor.limits.quota ?? Number.POSITIVE_INFINITY;
  const inWorkspace = workspace.maxStorage - bytesUsed(topOf(root)) - reserved.inWorkspace;
  const belowRoot = quota - bytesUsed(root.node) - reserved.belowRoot;
  return Math.max(0, Math.min(inWorkspace, belowRoot));
}

export function quotaRefusal(): Refusal {
  return new Refusal(
    'quota_exceeded',
    'The storage quota has no room for this. Old versions, the trash and unfinished uploads count too.',
    { details: { reason: 'no_room' } },
  );
}
