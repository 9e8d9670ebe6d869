import { type Actor, requirePermission } from '../base/actor';
import { removingOnFailure } from '../blobs/lifecycle';
import { withPendingIds } from '../blobs/pending-ids';
import { backlogOf, trimBacklog } from '../blobs/sweep';
import { grouping } from '../db/grouping';
import { together } from '../db/trips';
import { selectLineage } from './places';
import { quotaOf } from './quota';
import { NOTHING_RESERVED, selectReserved } from './reservations';
import { type StoreDeps, selectWorkspace, toTree } from './transactions';
import type { MeteredTree } from './tree';

interface Request {
  deps: StoreDeps;
  actor: Actor;
  count: number;
}

/** Those that arrive together in one root share their trip. */
const admit = grouping(async (requests: [Request, ...Request[]]) => {
  const [{ deps, actor }] = requests;
  const now = deps.clock.now();
  const total = requests.reduce((sum, { count }) => sum + count, 0);
  const [ids, rows] = await withPendingIds(deps.db, total, now, (listing) =>
    together(deps.db, [
      selectWorkspace({ id: actor.workspaceId }),
      selectLineage({ id: actor.rootId }),
      selectReserved(actor, now),
      backlogOf({ rootId: actor.rootId }),
      listing,
    ]),
  );
  const [[workspace], lineage, [reserved = NOTHING_RESERVED], [released]] = rows;
  const backlog = released?.bytes ?? 0;
  const shared = { workspace, lineage, reserved, backlog };
  return requests.map(({ count }) => ({ blobIds: ids.splice(0, count), ...shared }));
});

/**
 * Admits new bytes from an actor, in one trip to the database. `receive` gets the id of a pending
 * blob to store them in, and the tree as it stands, outside any transaction. If it fails, the blob
 * is removed.
 */
export function admitBlob<Result>(
  deps: StoreDeps,
  actor: Actor,
  receive: (blobId: string, tree: MeteredTree) => Promise<Result>,
): Promise<Result> {
  return admitBlobs(deps, actor, 1, ([blobId], tree) => receive(blobId as string, tree));
}

/** The same for several, which are then adopted together. */
export async function admitBlobs<Result>(
  deps: StoreDeps,
  actor: Actor,
  count: number,
  receive: (blobIds: readonly string[], tree: MeteredTree) => Promise<Result>,
): Promise<Result> {
  requirePermission(actor, 'files:write');
  const { db } = deps;
  const { blobIds, workspace, lineage, reserved, backlog } = await admit(db, actor.rootId, {
    deps,
    actor,
    count,
  });

  return removingOnFailure(deps, blobIds, async () => {
    const tree = { reserved, ...toTree(deps, db, actor, workspace, lineage) };
    // Replaced bytes wait an hour for the sweeper. Past a quota's worth, they make way for new ones.
    const allowance = quotaOf(tree);
    if (backlog > allowance) await trimBacklog(deps, actor.rootId, allowance);
    return receive(blobIds, tree);
  });
}
