import type { Permission } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../base/actor';
import type { Deps } from '../base/deps';
import { Refusal } from '../base/errors';
import { prepared } from '../db/prepared';
import type { Db } from '../db/tables';
import { concurrentTransaction, snapshotOf } from '../db/transactions';
import { together } from '../db/trips';
import { type Node, placeNodes, selectLineage } from './places';
import { enforcePrivacy } from './privacy';
import { requireRoom } from './quota';
import { NOTHING_RESERVED, selectReserved } from './reservations';
import type { OnExposure, Tree, WritableTree } from './tree';
import { Turns } from './turns';
import type { Workspace } from './workspace';

export type ReadDeps = Deps<'config' | 'db' | 'clock'>;

export type WriteDeps = ReadDeps & Deps<'events'>;

/** For a write that stores bytes. */
export type StoreDeps = WriteDeps & Deps<'blobs' | 'log'>;

export const selectWorkspace = prepared((db, { id }: { id: string }) =>
  db.selectFrom('workspaces').selectAll().where('id', '=', id),
);

/** This locks the workspace's row, so writes to one tree happen one after another. */
const numberWrite = prepared((db, { id }: { id: string }) =>
  db
    .updateTable('workspaces')
    .set((eb) => ({ lastWrite: eb('lastWrite', '+', 1) }))
    .where('id', '=', id)
    .returningAll(),
);

/**
 * A workspace's writes wait here and not in the database, where they would take the connections and
 * the places in line that other workspaces need.
 */
const writers = new Turns();

/** Authorises the actor, and reads from one snapshot. Null asks for no permission. */
export async function readTree<Result>(
  deps: ReadDeps,
  actor: Actor,
  permission: Permission | null,
  read: (tree: Tree) => Promise<Result>,
): Promise<Result> {
  if (permission) requirePermission(actor, permission);
  return snapshotOf(deps.db).execute(async (db) => {
    const [[workspace], lineage] = await together(db, [
      selectWorkspace({ id: actor.workspaceId }),
      selectLineage({ id: actor.rootId }),
    ]);
    return read(toTree(deps, db, actor, workspace, lineage));
  });
}

/**
 * Authorises the actor, and makes a change whole and within the quota, or not at all. What was
 * private stays so, unless `onExposure` says otherwise. Opening is one trip to the database, and
 * whatever `change` defers goes out with the commit.
 */
export async function writeTree<Result>(
  deps: WriteDeps,
  actor: Actor,
  permission: Permission | null,
  change: (tree: WritableTree) => Promise<Result>,
  onExposure: OnExposure = 'keep-private',
): Promise<Result> {
  if (permission) requirePermission(actor, permission);
  const endTurn = await writers.take(actor.workspaceId);
  const committed = await concurrentTransaction(deps.db)
    .execute(async (db) => {
      const tree = await openForWriting(deps, db, actor, onExposure);
      const result = await change(tree);
      await enforcePrivacy(tree);
      requireRoom(tree, tree.growth);
      // The next can get its connection while this one commits.
      endTurn();
      return { result, write: tree.write };
    })
    .finally(endTurn);
  deps.events.emit('changed', actor.workspaceId, committed.write);
  return committed.result;
}

async function openForWriting(
  deps: ReadDeps,
  db: Db,
  actor: Actor,
  onExposure: OnExposure,
): Promise<WritableTree> {
  const [[workspace], lineage, [reserved = NOTHING_RESERVED]] = await together(db, [
    numberWrite({ id: actor.workspaceId }),
    selectLineage({ id: actor.rootId }),
    selectReserved(actor, deps.clock.now()),
  ]);
  const tree = toTree(deps, db, actor, workspace, lineage);
  return {
    ...tree,
    reserved,
    write: tree.workspace.lastWrite,
    changeCount: 0,
    growth: { bytes: 0, entries: 0 },
    onExposure,
    exposures: [],
  };
}

/** Refuses if the workspace or the actor's root is gone. `lineage` is the root and its ancestors. */
export function toTree(
  deps: Deps<'config' | 'clock'>,
  db: Db,
  actor: Actor,
  workspace: Workspace | undefined,
  lineage: readonly Node[],
): Tree {
  if (!workspace) throw new Refusal('not_found', 'The workspace has been deleted.');
  const root = placeNodes(lineage).get(actor.rootId);
  if (root?.node.batch !== 0) {
    throw new Refusal('invalid_token', "The token's root folder has been deleted.");
  }
  return { db, config: deps.config, actor, workspace, root, now: deps.clock.now() };
}
