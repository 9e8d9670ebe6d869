import { numberedName } from '@stowage/api-client/rules';
import { type Expression, type SqlBool, sql } from 'kysely';
import { groupBy } from '../../base/group-by';
import { recordChanges } from '../../tree/change-log';
import { type FileSet, namesakeIn } from '../../tree/file-sets';
import { findChild, findChildren, ZERO } from '../../tree/lookup';
import { nameColumns } from '../../tree/name-columns';
import { createFolder, requireAllowed, takenBy, updateNode } from '../../tree/nodes';
import { above, below, findPlace, type Place } from '../../tree/places';
import { requireMayAdd, requireUnpinned, rightsIn } from '../../tree/rights';
import { removePlaceholder } from '../../tree/roots';
import { namedTwice, slotOrCopy } from '../../tree/slots';
import { foldersIn, trashBelow } from '../../tree/subtree';
import type { WritableTree } from '../../tree/tree';

// Trashing a file or a folder frees its name. These settle who has the name before it is restored.

/** What becomes of a trashed row whose name another has taken. */
export type IfTaken = 'fail' | 'keep-both' | 'skip';

/**
 * Finds trashed siblings a place in a folder outside the trash. Those that are `ready` have one.
 * Those for `later` want the name of one that is ready, and must wait until that is back.
 */
export async function claimNames<Sibling extends Place>(
  tree: WritableTree,
  siblings: readonly Sibling[],
  ifTaken: IfTaken,
): Promise<{ ready: Sibling[]; later: Sibling[] }> {
  const parent = await reviveFolders(tree, siblings[0]?.ancestors ?? []);
  const byName = groupBy(siblings, ({ node }) => node.name);
  const children = await findChildren(tree.db, parent, [...byName.keys()]);
  const occupants = new Map(children.map((child) => [child.node.name, child]));

  const ready: Sibling[] = [];
  const later: Sibling[] = [];
  for (const [name, namesakes] of byName) {
    const [first] = namesakes;
    const occupant = occupants.get(name);
    if (ifTaken === 'fail' && namesakes.some(({ node }) => node.id !== first.node.id)) {
      throw namedTwice(name);
    }
    const place = await claimName(tree, first, parent, occupant, ifTaken);
    for (const sibling of namesakes) {
      if (sibling.node.id !== first.node.id) later.push(sibling);
      else if (place) ready.push({ ...sibling, ...place });
    }
  }
  return { ready, later };
}

/** A condition on trashed files: another has this one's name, or is about to be restored to it. */
export function hasNameConflict({ rows }: FileSet): Expression<SqlBool> {
  return sql`(
    files.id <> ${namesakeIn(sql`files."parentId"`)}
    or (files."parentId", files.name) in (
      select "parentId", name from ${rows} as others group by 1, 2 having min(id) <> max(id)
    )
  )`;
}

/** The same as `claimNames`, for all that one batch has below a folder. */
export async function claimNamesWithin(
  tree: WritableTree,
  folder: Place,
  batch: number,
  ifTaken: IfTaken,
): Promise<void> {
  const returning = tree.db
    .selectFrom('nodes')
    .where('nodes.parentId', 'in', foldersIn(trashBelow(folder.node)))
    .where('nodes.trashCount', '>', ZERO)
    .where('nodes.batch', '=', batch);

  const twice = await returning
    .select('name')
    .groupBy(['parentId', 'name'])
    .having((eb) => eb.fn.countAll(), '>', 1)
    .limit(1)
    .executeTakeFirst();
  if (twice) throw namedTwice(twice.name);

  const clashes = await returning
    .innerJoin('nodes as live', (join) =>
      join
        .onRef('live.parentId', '=', 'nodes.parentId')
        .onRef('live.name', '=', 'nodes.name')
        .on('live.batch', '=', ZERO),
    )
    .select('nodes.id')
    .execute();
  for (const { id } of clashes) {
    const place = (await findPlace(tree.db, id)) as Place;
    const parent = above(place) as Place;
    const occupant = await findChild(tree.db, parent, place.node.name);
    // A batch comes back whole, so nothing of it can be skipped.
    await claimName(tree, place, parent, occupant, ifTaken === 'skip' ? 'fail' : ifTaken);
  }
}

/** Puts a trashed node in `parent` under a name that is free, unless it is to be skipped. */
async function claimName(
  tree: WritableTree,
  place: Place,
  parent: Place,
  occupant: Place | undefined,
  ifTaken: IfTaken,
): Promise<Place | undefined> {
  const { id, name, kind, parentId } = place.node;
  // A file that still has a version outside the trash has kept its name.
  const isFree = !occupant || occupant.node.id === id || (await removePlaceholder(tree, occupant));
  if (isFree) {
    return parentId === parent.node.id
      ? below(parent, place.node)
      : updateNode(tree, place, {}, parent);
  }
  if (ifTaken === 'fail') throw takenBy(tree, occupant);
  if (ifTaken === 'skip') return undefined;

  const slot = await slotOrCopy(tree, { parent, name }, (nth) => numberedName(name, nth));
  requireAllowed(tree, slot, kind);
  if (kind === 'folder') requireUnpinned(tree, parent, slot.name);
  return updateNode(tree, place, nameColumns(slot.name, place.node.label), parent);
}

/** Brings back the folders above a place, without their other contents. Returns the innermost. */
export async function reviveFolders(
  tree: WritableTree,
  ancestors: Place['ancestors'],
): Promise<Place> {
  let parent = tree.root;
  for (const folder of ancestors.slice(tree.root.ancestors.length + 1)) {
    const { id, name, access, parentId } = folder;
    const isInPlace = parentId === parent.node.id;
    const occupant = await findChild(tree.db, parent, name);
    const wasPlaceholder =
      occupant && isInPlace && occupant.node.id !== id && (await removePlaceholder(tree, occupant));

    if (occupant && !wasPlaceholder) {
      if (occupant.node.kind !== 'folder') throw takenBy(tree, occupant);
      parent = occupant;
    } else if (isInPlace) {
      if (rightsIn(tree, parent).in(name).isPinned) requireMayAdd(tree, parent, [name], 'folder');
      const columns = {
        batch: 0,
        arrivedIn: tree.write,
        trashCount: sql<number>`"trashCount" - 1`,
      };
      parent = await updateNode(tree, below(parent, folder), columns);
      await recordChanges(tree, 'restored', [parent]);
    } else {
      parent = await createFolder(tree, { parent, name, access });
    }
  }
  return parent;
}
