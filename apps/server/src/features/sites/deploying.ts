// A deploy begins a release, fills its private folder, and publishes it. Only that last write
// changes what is served.
import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { recordChanges } from '../../tree/change-log';
import { isFile, isOn } from '../../tree/items';
import { findByUuids, findChild } from '../../tree/lookup';
import { createFolder, updateNode } from '../../tree/nodes';
import { parsePath } from '../../tree/paths';
import { above, isPrivate, isWithin, type Place, pathOf } from '../../tree/places';
import { prepareFolder, prepareSlot } from '../../tree/slots';
import { withSummedAdditions } from '../../tree/tallies';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { addFile } from '../../tree/versions';
import { pruneReleases } from './pruning';
import { findReleases, isPublished, RELEASES_FOLDER, type Release } from './releases';
import { moveSiteRoot, requireSiteRight } from './site-root';

export function beginRelease(deps: WriteDeps, actor: Actor) {
  requireSiteRight(actor, 'files:publish');
  return writeTree(deps, actor, 'files:write', async (tree) => {
    const { db, workspace, now } = tree;
    const parent = await prepareFolder(tree, [RELEASES_FOLDER]);
    let number = workspace.lastRelease + 1;
    while (await findChild(db, parent, String(number))) number++;

    const folder = await createFolder(tree, { parent, name: String(number), access: 'private' });
    const folderId = folder.node.id;
    const workspaceId = workspace.id;
    await db
      .updateTable('workspaces')
      .set({ lastRelease: number })
      .where('id', '=', workspaceId)
      .execute();
    await db
      .insertInto('releases')
      .values({ folderId, workspaceId, number, createdBy: actor.subject, createdAt: now })
      .execute();
    const begun = { number, id: folderId, path: pathOf(folder) };
    await actor.keepReply?.(db, begun);
    return begun;
  });
}

interface Reuse {
  number: number;
  files: { path: string; uuid: string; etag: string; modifiedAt?: number }[];
}

/** Adds files that share the bytes of stored versions. Gives the paths of those that it could not. */
export function reuseInRelease(deps: WriteDeps, actor: Actor, { number, files }: Reuse) {
  requireSiteRight(actor, 'files:read');
  return writeTree(deps, actor, 'files:write', async (tree) => {
    const release = await getRelease(tree, number);
    if (isPublished(release)) {
      throw new Refusal(
        'invalid_input',
        `Release ${number} is published, and takes no more files.`,
      );
    }
    const sources = await findByUuids(
      tree.db,
      files.map(({ uuid }) => uuid),
    );

    const missing: string[] = [];
    await withSummedAdditions(tree, async () => {
      for (const { path, uuid, etag, modifiedAt } of files) {
        const source = sources.get(uuid);
        const isThere = source && isOn('live', source) && isWithin(source, actor.workspaceId);
        const version = isThere && isFile(source) ? source.version : undefined;
        const slot =
          version?.etag === etag &&
          version.status === 'available' &&
          (await prepareSlot(tree, parsePath(path), { from: release.folder }));
        if (!slot) missing.push(path);
        // A repeat of this call finds the file there.
        else if (!slot.occupant) await addFile(tree, slot, { ...version, modifiedAt });
      }
    });
    return { missing };
  });
}

/** Serves a release in one step, and then deletes all but `keep` of them. */
export async function publishRelease(
  deps: WriteDeps,
  actor: Actor,
  { number, keep }: { number: number; keep: number },
) {
  requireSiteRight(actor, 'files:publish');
  async function publish(tree: WritableTree) {
    const { db, workspace, now } = tree;
    const release = await getRelease(tree, number);
    // A repeat must not undo a deploy or a rollback that has come since.
    if (isPublished(release)) return;

    await makePublic(tree, release.folder);
    await db
      .updateTable('releases')
      .set({ publishedAt: now, replacedId: workspace.siteRootId })
      .where('folderId', '=', release.folderId)
      .execute();
    await moveSiteRoot({ ...deps, db }, actor, workspace, release.folderId);
  }
  await writeTree(deps, actor, null, publish, 'publish');
  deps.events.emit('changed', actor.workspaceId);
  return pruneReleases(deps, actor, keep);
}

/** Where it can, it inherits, so that making the workspace private takes the site down too. */
async function makePublic(tree: WritableTree, folder: Place): Promise<void> {
  const access = isPrivate(above(folder) ?? folder) ? 'public' : 'inherit';
  await recordChanges(tree, 'access_changed', [await updateNode(tree, folder, { access })]);
}

async function getRelease(tree: Tree, number: number): Promise<Release> {
  const release = (await findReleases(tree)).find((each) => each.number === number);
  if (release) return release;
  throw new Refusal('not_found', `Release ${number} has been deleted, or does not exist.`);
}
