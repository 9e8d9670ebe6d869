import type { Permission } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../base/actor';
import type { Deps } from '../base/deps';
import { Refusal } from '../base/errors';
import type { Db } from '../db/tables';
import { concurrentTransaction, snapshotOf } from '../db/transactions';
import { findPlace } from './places';
import { enforcePrivacy } from './privacy';
import { requireRoomForGrowth } from './quota';
import type { OnExposure, Tree, WritableTree } from './tree';
import type { Workspace } from './workspace';

export type ReadDeps = Deps<'config' | 'db' | 'clock'>;

export type WriteDeps = ReadDeps & Deps<'events'>;

/** For a write that stores bytes. */
export type StoreDeps = WriteDeps & Deps<'blobs' | 'log'>;

/** Authorises the actor, and reads from one snapshot. Null asks for no permission. */
export async function readTree<Result>(
  deps: ReadDeps,
  actor: Actor,
  permission: Permission | null,
  read: (tree: Tree) => Promise<Result>,
): Promise<Result> {
  if (permission) requirePermission(actor, permission);
  return snapshotOf(deps.db).execute(async (db) => {
    const workspace = await db
      .selectFrom('workspaces')
      .selectAll()
      .where('id', '=', actor.workspaceId)
      .executeTakeFirst();
    return read(await openTree(deps, db, actor, workspace));
  });
}

/**
 * Authorises the actor, and makes a change whole and within the quota, or not at all. What was
 * private stays so, unless `onExposure` says otherwise.
 */
export async function writeTree<Result>(
  deps: WriteDeps,
  actor: Actor,
  permission: Permission | null,
  change: (tree: WritableTree) => Promise<Result>,
  onExposure: OnExposure = 'keep-private',
): Promise<Result> {
  if (permission) requirePermission(actor, permission);
  const committed = await concurrentTransaction(deps.db).execute(async (db) => {
    // This locks the workspace's row, so writes to one tree happen one after another.
    const workspace = await db
      .updateTable('workspaces')
      .set((eb) => ({ lastWrite: eb('lastWrite', '+', 1) }))
      .where('id', '=', actor.workspaceId)
      .returningAll()
      .executeTakeFirst();
    const opened = await openTree(deps, db, actor, workspace);
    const write = opened.workspace.lastWrite;
    const tree: WritableTree = { ...opened, write, changeCount: 0, onExposure, exposures: [] };
    const result = await change(tree);
    await enforcePrivacy(tree);
    await requireRoomForGrowth(tree);
    return { result, write };
  });
  deps.events.emit('changed', actor.workspaceId, committed.write);
  return committed.result;
}

async function openTree(
  deps: Deps<'config' | 'clock'>,
  db: Db,
  actor: Actor,
  workspace?: Workspace,
): Promise<Tree> {
  if (!workspace) throw new Refusal('not_found', 'The workspace has been deleted.');
  const root = await findPlace(db, actor.rootId);
  if (root?.node.batch !== 0) {
    throw new Refusal('invalid_token', "The token's root folder has been deleted.");
  }
  return { db, config: deps.config, actor, workspace, root, now: deps.clock.now() };
}
