import { joinPath } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import { DAY } from '../../base/clock';
import { Refusal } from '../../base/errors';
import { removeFolder } from '../../tree/nodes';
import { pathOf } from '../../tree/places';
import { requireRight } from '../../tree/rights';
import { requireNoLocksBelow } from '../../tree/set-rights';
import { filesIn } from '../../tree/subtree';
import { readTree, type WriteDeps, writeTree } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { removeVersions, versionRows } from '../../tree/versions';
import { findReleases, isPublished, RELEASES_FOLDER, type Release } from './releases';
import { requireSiteRight } from './site-root';

/** After this long, a release that is not published is taken for a killed deploy's. */
const DEPLOY_LIFETIME = DAY;

/** Deletes old releases for good, since the quota counts the trash. Each is a write of its own. */
export async function pruneReleases(deps: WriteDeps, actor: Actor, keep: number) {
  const deleted: number[] = [];
  const undeleted: { number: number; reason: string }[] = [];
  const surplus = await readTree(deps, actor, null, (tree) => findSurplus(tree, keep));
  for (const { number } of surplus) {
    try {
      const wasDeleted = await writeTree(deps, actor, null, async (tree) => {
        // Meanwhile it may have been rolled back to, or deleted by another deploy.
        const release = (await findSurplus(tree, keep)).find((each) => each.number === number);
        if (release) await deleteRelease(tree, release);
        return release !== undefined;
      });
      if (wasDeleted) deleted.push(number);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      undeleted.push({ number, reason: error.message });
    }
  }
  return { deleted, undeleted };
}

async function findSurplus(tree: Tree, keep: number): Promise<Release[]> {
  const { workspace, now } = tree;
  const releases = await findReleases(tree);
  const rank = ({ folderId }: Release) =>
    [workspace.siteFallbackId, workspace.siteRootId].indexOf(folderId);
  const old = releases
    .filter(isPublished)
    .sort((a, b) => rank(b) - rank(a))
    .slice(keep);
  const abandoned = releases.filter(
    (release) => !isPublished(release) && now - release.createdAt > DEPLOY_LIFETIME,
  );
  // Whoever has renamed or moved one means to keep it.
  return [...old, ...abandoned].filter(
    ({ folderId, folder, number }) =>
      folderId !== workspace.siteRootId &&
      pathOf(folder) === joinPath(RELEASES_FOLDER, String(number)),
  );
}

/** Deletes a release that has not been published, as a deploy that fails does. */
export function discardRelease(deps: WriteDeps, actor: Actor, number: number): Promise<void> {
  requireSiteRight(actor, 'files:publish');
  return writeTree(deps, actor, null, async (tree) => {
    const release = (await findReleases(tree)).find((each) => each.number === number);
    if (!release || isPublished(release) || release.folderId === tree.workspace.siteRootId) {
      throw new Refusal('not_found', `There is no unfinished release ${number}.`);
    }
    await deleteRelease(tree, release);
  });
}

async function deleteRelease(tree: WritableTree, { folder }: Release): Promise<void> {
  requireRight(tree, folder, 'files:delete');
  requireRight(tree, folder, 'files:purge');
  await requireNoLocksBelow(tree, folder);
  const files = filesIn(folder.node);
  // This leaves the folder's tallies as they were, and those are what then comes off its ancestors'.
  await removeVersions(tree, versionRows('fileId', 'in', files), files);
  await removeFolder(tree, folder);
}
