import { type Permission, rightsOf } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../base/actor';
import type { Deps } from '../base/deps';
import { Refusal } from '../base/errors';
import { grouping } from '../db/grouping';
import { prepared } from '../db/prepared';
import type { Db } from '../db/tables';
import { concurrentTransaction, snapshotOf } from '../db/transactions';
import { defer, flush, together } from '../db/trips';
import { type Node, placeNodes, selectLineage, topOf } from './places';
import { enforcePrivacy } from './privacy';
import { requireFewFiles, requireRoom } from './quota';
import { NOTHING_RESERVED, selectReserved } from './reservations';
import { type FilePath, lookAhead } from './slots';
import { withSummedAdditions } from './tallies';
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

function countWrite(db: Db, { id }: { id: string }) {
  return db
    .updateTable('workspaces')
    .set((eb) => ({ lastWrite: eb('lastWrite', '+', 1) }))
    .where('id', '=', id);
}

/** This locks the workspace's row, so writes to one tree happen one after another. */
const numberFirstWrite = prepared((db, workspace: { id: string }) =>
  countWrite(db, workspace).returningAll(),
);

const numberNextWrite = prepared(countWrite);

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
  return (await commit([{ deps, actor, change, onExposure }]))[0] as Result;
}

/**
 * As `writeTree`, for a write of one file's content. Those that arrive together in one root share a
 * transaction and its sync. `change` may be run again, so all its effects must be in the database.
 * It must only add, and not rely on its folders' tallies, which are updated at the group's end.
 * @param path Where it will put its file, if that is known, so that a group can read its paths at once.
 */
export async function writeContent<Result>(
  deps: WriteDeps,
  actor: Actor,
  change: (tree: WritableTree) => Promise<Result>,
  path?: FilePath,
): Promise<Result> {
  requirePermission(actor, 'files:write');
  const write: Write = { deps, actor, change, onExposure: 'keep-private', path };
  return (await commitInGroup(deps.db, actor.rootId, write)) as Result;
}

interface Write {
  deps: WriteDeps;
  actor: Actor;
  change(tree: WritableTree): Promise<unknown>;
  onExposure: OnExposure;
  path?: FilePath;
}

const commitInGroup = grouping<Write, unknown>(async (writes) => {
  if (writes.length === 1) return commit(writes);
  let isCommitting = false;
  try {
    return await commit(writes, async (db) => {
      await flush(db);
      isCommitting = true;
    });
  } catch (error) {
    // A commit that has been sent may have gone through.
    if (isCommitting) throw error;
    // One has failed, and rolled back all. Alone, each gets its own answer.
    return writes.map(async (write) => (await commit([write]))[0]);
  }
});

/** The one commit path. Makes writes in one root one after another, all or none, and announces them. */
async function commit(
  writes: readonly [Write, ...Write[]],
  beforeCommit?: (db: Db) => Promise<void>,
): Promise<unknown[]> {
  const [{ deps, actor }] = writes;
  const endTurn = await writers.take(actor.workspaceId);
  const committed = await concurrentTransaction(deps.db)
    .execute(async (db) => {
      const first = await openFirst(db, writes[0]);
      const done = await (writes.length > 1 ? applyGroup(first, writes) : apply(first, writes));
      await beforeCommit?.(db);
      // The next can get its connection while this one commits.
      endTurn();
      return done;
    })
    .finally(endTurn);
  for (const { write } of committed) deps.events.emit('changed', actor.workspaceId, write);
  return committed.map(({ result }) => result);
}

async function apply(first: WritableTree, writes: readonly Write[]) {
  const done: { write: number; result: unknown }[] = [];
  let tree = first;
  for (const write of writes) {
    if (done.length > 0) tree = await openNext(tree, write);
    done.push({ write: tree.write, result: await write.change(tree) });
    await enforcePrivacy(tree);
    requireRoom(tree, tree.growth);
    if (tree.hasAddedNodes) await requireFewFiles(tree);
  }
  return done;
}

/** A group reads its paths, and updates each folder, once for all its writes. */
async function applyGroup(first: WritableTree, writes: readonly Write[]) {
  await lookAhead(
    first,
    writes.flatMap(({ path }) => path ?? []),
  );
  return withSummedAdditions(first, () => apply(first, writes));
}

/** It needs no trip: the root is as it was read, and `growth` goes on adding up from there. */
async function openNext(last: WritableTree, { actor, onExposure }: Write): Promise<WritableTree> {
  // One at a time, since PostgreSQL announces the number of each update to the other servers.
  await defer(last.db, numberNextWrite({ id: actor.workspaceId }));
  const rights = rightsOf(actor.grantSet ?? actor);
  return {
    ...last,
    actor,
    rights,
    onExposure,
    write: last.write + 1,
    changeCount: 0,
    hasAddedNodes: false,
  };
}

async function openFirst(db: Db, { deps, actor, onExposure }: Write): Promise<WritableTree> {
  const [[workspace], lineage, [reserved = NOTHING_RESERVED]] = await together(db, [
    numberFirstWrite({ id: actor.workspaceId }),
    selectLineage({ id: actor.rootId }),
    selectReserved(actor, deps.clock.now()),
  ]);
  const tree = toTree(deps, db, actor, workspace, lineage);
  return {
    reserved,
    write: tree.workspace.lastWrite,
    changeCount: 0,
    growth: { bytes: 0, entries: 0 },
    hasAddedNodes: false,
    onExposure,
    exposures: [],
    ...tree,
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
  // An erased folder leaves its workspace before it is deleted.
  if (root?.node.batch !== 0 || topOf(root).id !== workspace.id) {
    throw new Refusal('invalid_token', "The token's root folder has been deleted.");
  }
  const rights = rightsOf(actor.grantSet ?? actor);
  return { db, config: deps.config, actor, workspace, root, rights, now: deps.clock.now() };
}
