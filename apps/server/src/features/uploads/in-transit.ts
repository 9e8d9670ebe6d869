// A form does not say its file's size ahead, so no room can be reserved for it. Its bytes are counted
// here as they arrive instead, by each server for itself.
import { Refusal } from '../../base/errors';
import { tap } from '../../base/tap';
import type { Content } from '../../blobs/lifecycle';
import { transitLimits } from '../../tree/quota';
import type { Tree } from '../../tree/tree';

/** For one root. Each holds a row and an open file, however few its bytes. */
const MAX_UPLOADS = 1000;

interface Load {
  uploads: number;
  bytes: number;
}

/** By the id of a token's root, or of a workspace's top folder. */
const loads = new Map<string, Load>();

/** Counts an upload against its root and its workspace until `receive` ends. */
export async function whileInTransit<Result>(
  tree: Tree,
  content: Content,
  receive: (counted: Content) => Promise<Result>,
): Promise<Result> {
  const { workspaceId, rootId } = tree.actor;
  if ((loads.get(rootId)?.uploads ?? 0) >= MAX_UPLOADS) {
    throw tooBusy(`At most ${MAX_UPLOADS} uploads can be under way at once.`);
  }

  const { inWorkspace, belowRoot } = transitLimits(tree);
  const limits = new Map([[workspaceId, inWorkspace]]).set(rootId, belowRoot);
  const scopes = Array.from(limits, ([id, limit]) => {
    const load = loads.get(id) ?? { uploads: 0, bytes: 0 };
    loads.set(id, load);
    load.uploads++;
    return { id, limit, load };
  });

  let own = 0;
  function count(chunk: Uint8Array) {
    // An upload that is alone answers to the quota, and to nothing else.
    const full = scopes.find(
      ({ load, limit }) => load.bytes > own && load.bytes + chunk.length > limit,
    );
    if (full) {
      // A token that is confined to a folder is not told its workspace's quota.
      const amount =
        rootId === workspaceId || full.limit < inWorkspace
          ? `${full.limit} bytes, twice the quota`
          : "twice the workspace's quota";
      throw tooBusy(`Uploads under way can hold at most ${amount}.`);
    }
    own += chunk.length;
    for (const { load } of scopes) load.bytes += chunk.length;
  }

  try {
    return await receive(tap(content, count));
  } finally {
    for (const { id, load } of scopes) {
      load.bytes -= own;
      if (--load.uploads === 0) loads.delete(id);
    }
  }
}

function tooBusy(limit: string): Refusal {
  return new Refusal('rate_limited', `${limit} Try again when one has finished.`, {
    headers: { 'retry-after': '2' },
  });
}
