import { randomUUID } from 'node:crypto';
import { joinPath } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { enqueue } from '../../jobs/queue';
import { idsAlong, recordChanges } from '../../tree/change-log';
import { findByNames, findTrashFolders } from '../../tree/lookup';
import { nameColumns } from '../../tree/name-columns';
import { insertTopFolder } from '../../tree/nodes';
import { parsePath } from '../../tree/paths';
import { findPlace, isWithin, type Place, pathOf } from '../../tree/places';
import { requireRight } from '../../tree/rights';
import { requireNoLocksBelow } from '../../tree/set-rights';
import { changeNodes } from '../../tree/tallies';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { requireBackend } from '../keys/revocations';
import { eraseJob } from './erase-job';
import { findPurgedFolders } from './purged-folders';

/** Long enough for every server to have logged the requests that it has answered. */
const START_DELAY = 2 * SECOND;

/** After this many tries in a row, a job is reported as failed. */
const MAX_FAILURES = 5;

interface Target {
  root?: string;
  rootId?: string;
}

/** Takes a folder out of its workspace, in a write whose cost doesn't depend on what it holds. */
export async function beginErasure(deps: WriteDeps, actor: Actor, target: Target) {
  requireBackend(actor);
  const id = randomUUID();
  await writeTree(deps, actor, 'files:purge', async (tree) => {
    const { db, workspace, now } = tree;
    const folders = await getErasable(tree, target);
    const { root = '', rootId } = target;
    const formerly = rootId ? { id: rootId } : { path: joinPath(...parsePath(root)) };
    const places = [
      ...folders.map((folder) => ({ path: pathOf(folder), trail: idsAlong(folder) })),
      ...(await findPurgedFolders(db, workspace.id, formerly)),
    ];
    if (places.length === 0)
      throw new Refusal('not_found', `There is no folder ${rootId ?? root}.`);
    await insertTopFolder(db, { id, access: 'private', createdBy: '', updatedAt: now });
    if (folders.length > 0) await detach(tree, folders, id);

    const total = folders.reduce((sum, { node }) => sum + node.entryCount + 1, 0);
    await db
      .insertInto('erasures')
      .values({ id, workspaceId: workspace.id, places: JSON.stringify(places), total, at: now })
      .execute();
    await enqueue(db, eraseJob, id, now + START_DELAY);
  });
  deps.events.emit('changed', actor.workspaceId);
  return { id };
}

async function getErasable(tree: Tree, target: Target): Promise<Place[]> {
  const found = (await findAt(tree, target)).filter(
    (place): place is Place => place?.node.kind === 'folder' && isWithin(place, tree.root.node.id),
  );
  const folders = [...new Map(found.map((folder) => [folder.node.id, folder])).values()];
  for (const folder of folders) {
    if (folder.ancestors.length === 0) {
      throw new Refusal('invalid_path', "The top of a workspace can't be erased.");
    }
    requireRight(tree, folder, 'files:purge');
    await requireNoLocksBelow(tree, folder);
  }
  return folders;
}

async function findAt(tree: Tree, { root = '', rootId }: Target) {
  if (rootId) return [await findPlace(tree.db, rootId)];
  const names = parsePath(root);
  return [await findByNames(tree.db, tree.root, names), ...(await findTrashFolders(tree, names))];
}

async function detach(tree: WritableTree, folders: readonly Place[], holderId: string) {
  const { db, workspace } = tree;
  const ids = folders.map(({ node }) => node.id);
  await changeNodes(tree, ids, () =>
    db.updateTable('nodes').set({ parentId: holderId }).where('id', 'in', ids).execute(),
  );

  // The feed keeps this change, so it has the folder's id in place of its name.
  const unnamed = folders.map(({ node, ancestors }) => ({
    ancestors,
    node: { ...node, ...nameColumns(node.id) },
  }));
  await recordChanges(tree, 'purged', unnamed);
  // Without the path, other servers must drop all their look-ups. Touching this row tells them to.
  await db
    .updateTable('workspaces')
    .set({ lastWrite: sql`"lastWrite"` })
    .where('id', '=', workspace.id)
    .execute();
}

export async function describeErasure({ db }: Deps<'db'>, actor: Actor, id: string) {
  requireBackend(actor);
  const { total, isDone, left, failures } = await db
    .selectFrom('erasures')
    .leftJoin('nodes as holder', 'holder.id', 'erasures.id')
    .leftJoin('jobs', 'jobs.id', 'erasures.id')
    .select(['total', 'isDone', 'holder.entryCount as left', 'failures'])
    .where('erasures.id', '=', id)
    .where('workspaceId', '=', actor.workspaceId)
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'There is no such job.'));
  const unfinished = (failures ?? 0) < MAX_FAILURES ? 'running' : 'failed';
  return { state: isDone ? 'done' : unfinished, done: total - (left ?? 0), total } as const;
}
