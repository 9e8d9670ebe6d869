import type { Actor } from '../../base/actor';
import { groupBy } from '../../base/group-by';
import type { Item, Side } from '../../tree/items';
import { ZERO } from '../../tree/lookup';
import { below, type Place } from '../../tree/places';
import { filesIn, foldersIn } from '../../tree/subtree';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { type Entry, toEntry } from './entries';

/** Every version of every file, and each empty folder. It is not paged, so it grows with them. */
export function listEverything(deps: ReadDeps, actor: Actor, side: Side): Promise<Entry[]> {
  return readTree(deps, actor, 'files:read', async (tree) =>
    (await findLeaves(tree, tree.root, side)).map((item) => toEntry(tree, item, side)),
  );
}

/** The versions and empty folders below a folder: by path, and newest first within a file. */
export async function findLeaves({ db }: Tree, top: Place, side: Side): Promise<Item[]> {
  const nodes = await db
    .selectFrom('nodes')
    .selectAll()
    .where('parentId', 'in', foldersIn(top.node))
    .where((eb) => (side === 'live' ? eb('batch', '=', ZERO) : eb('trashCount', '>', ZERO)))
    .orderBy('sortKey')
    .execute();
  const versions = await db
    .selectFrom('versions')
    .selectAll()
    .where('fileId', 'in', filesIn(top.node))
    .where('batch', side === 'live' ? '=' : '>', 0)
    .orderBy('number', 'desc')
    .execute();
  const childrenOf = groupBy(nodes, (node) => node.parentId);
  const versionsOf = groupBy(versions, (version) => version.fileId);

  function* leavesOf(parent: Place): Generator<Item> {
    for (const node of childrenOf.get(parent.node.id) ?? []) {
      const place = below(parent, node);
      if (childrenOf.has(node.id)) yield* leavesOf(place);
      else if (node.kind === 'folder') yield place;
      else for (const version of versionsOf.get(node.id) ?? []) yield { ...place, version };
    }
  }
  return [...leavesOf(top)];
}
