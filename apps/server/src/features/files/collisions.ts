// What becomes of rows that are copied or moved to a folder which may have their names already.
import { copyName, numberedName } from '@stowage/api-client/rules';
import { Refusal } from '../../base/errors';
import { groupBy } from '../../base/group-by';
import type { FileItem, Item } from '../../tree/items';
import { findChildren } from '../../tree/lookup';
import { type Slot, takenBy } from '../../tree/nodes';
import { isPrivate, type Place } from '../../tree/places';
import { requireMayAdd } from '../../tree/rights';
import { namedTwice, occupantOf, slotOrCopy } from '../../tree/slots';
import type { Tree, WritableTree } from '../../tree/tree';
import { saveBlob } from '../../tree/versions';

/** With `version`, a file is saved onto the one that is there, and a folder is merged with it. */
export type IfTaken = 'fail' | 'skip' | 'keep-both' | 'version';

/** Finding a free name takes several trips to the database, while other writes wait. */
const MAX_NUMBERED = 1000;

interface Sorted {
  /** They can have their own names. */
  free: Item[];
  /** They need others: see `numberedSlot`. */
  toNumber: Item[];
  toMerge: { item: Item; occupant: Place }[];
}

/** Sorts rows by what `ifTaken` makes of them in a folder. Those that it skips are left out. */
export async function sortByCollision(
  tree: Tree,
  items: readonly Item[],
  parent: Place,
  ifTaken: IfTaken,
): Promise<Sorted> {
  const byName = groupBy(items, ({ node }) => node.name);
  const children = await findChildren(tree.db, parent, [...byName.keys()]);
  const occupants = new Map(children.map((child) => [child.node.name, child]));
  const holders = new Set(items.flatMap(({ ancestors }) => ancestors.map(({ id }) => id)));

  const sorted: Sorted = { free: [], toNumber: [], toMerge: [] };
  for (const [name, [item, ...namesakes]] of byName) {
    requireMayAdd(tree, parent, [name], item.node.kind);
    const occupant = await occupantOf(tree, {
      parent,
      name,
      occupant: occupants.get(name) ?? null,
    });
    if (!occupant) sorted.free.push(item);
    if (ifTaken === 'keep-both') sorted.toNumber.push(...(occupant ? [item] : []), ...namesakes);
    if (ifTaken === 'keep-both' || ifTaken === 'skip') continue;

    if (namesakes.length > 0) throw namedTwice(name);
    if (!occupant) continue;
    if (ifTaken === 'fail' || occupant.node.kind !== item.node.kind) throw takenBy(tree, occupant);
    if (occupant.node.id === item.node.id) continue;
    requireMergeable(item, occupant, holders);
    sorted.toMerge.push({ item, occupant });
  }
  if (sorted.toNumber.length <= MAX_NUMBERED) return sorted;
  throw new Refusal(
    'too_large',
    `At most ${MAX_NUMBERED} taken names can be given a number at once. Take them in parts.`,
    { details: { reason: 'too_many', value: MAX_NUMBERED } },
  );
}

/** @param holders The ids of the folders that the rows come from, and of those above. */
function requireMergeable(item: Item, occupant: Place, holders: ReadonlySet<string>): void {
  const { id, name } = occupant.node;
  if (holders.has(id)) {
    throw new Refusal(
      'invalid_path',
      `"${name}" cannot be replaced, since it holds some of these.`,
    );
  }
  // Access is a whole file's, so the only other way would be to take the occupant off the web.
  if (isPrivate(item) && !isPrivate(occupant)) {
    throw new Refusal('would_publish', `"${name}" is private, and cannot replace a public one.`);
  }
}

/** A free name like a row's own: `a (2).txt`, or `a (copy).txt` beside the row itself. */
export function numberedSlot(tree: Tree, { node }: Item, parent: Place): Promise<Slot> {
  const nthName = node.parentId === parent.node.id ? copyName : numberedName;
  return slotOrCopy(tree, { parent, name: node.name }, (nth) => nthName(node.name, nth));
}

/** Gives a file another's bytes, as an upload to its path would. */
export async function saveOnto(tree: WritableTree, { version }: FileItem, slot: Slot) {
  await saveBlob(tree, slot, version);
}
