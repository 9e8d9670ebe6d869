import { joinPath } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import { isVisible } from '../../tree/lookup';
import { findPlace, findPlaces, pathOf } from '../../tree/places';
import { type ReadDeps, readTree } from '../../tree/transactions';
import { partsOf } from './parts';
import { getUpload, MAX_UNFINISHED, type Metadata, unfinishedOf } from './resumable';

/** The caller's own, newest first. */
export function listUnfinished(deps: ReadDeps, actor: Actor) {
  return readTree(deps, actor, 'files:write', async (tree) => {
    const uploads = await unfinishedOf(tree.db, actor, tree.now)
      .selectAll()
      .orderBy('expiresAt', 'desc')
      .limit(MAX_UNFINISHED)
      .execute();
    const folders = await findPlaces(
      tree.db,
      uploads.flatMap(({ folderId }) => folderId ?? []),
    );

    return uploads.map(({ id, folderId, subpath, metadata, size, received, expiresAt }) => {
      const folder = folders.get(folderId ?? '');
      const asked: Metadata = JSON.parse(metadata);
      // Of a folder that has left the caller's sight, it is told only what it said itself.
      const path =
        folder && isVisible(tree, folder, 'live')
          ? joinPath(pathOf(folder, tree.root), subpath)
          : joinPath(asked.path ?? '', asked.filename ?? '');
      return { id, path, size, received, expiresAt: new Date(expiresAt).toISOString() };
    });
  });
}

/** What a client needs to tell whether a file in its hand is the one that an upload began with. */
export async function describeParts(deps: ReadDeps, actor: Actor, id: string) {
  const { metadata, folderId } = await getUpload(deps, actor, id);
  return readTree(deps, actor, 'files:write', async (tree) => {
    const folder = await findPlace(tree.db, folderId ?? actor.rootId);
    return {
      metadata: JSON.parse(metadata) as Metadata,
      hasFolder: !!folder && isVisible(tree, folder, 'live'),
      parts: await partsOf(tree.db, id),
    };
  });
}
