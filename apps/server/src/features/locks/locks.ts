import { MAX_RETENTION_YEARS } from '@stowage/api-client/rules';
import { type Actor, operatorIn } from '../../base/actor';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { recordChanges } from '../../tree/change-log';
import type { Item } from '../../tree/items';
import { findByUuid, getById } from '../../tree/lookup';
import { updateNode } from '../../tree/nodes';
import { findPlace, type Node, type Place, topOf } from '../../tree/places';
import { existsFor, guardsOf, requireBelowRoot, requireRight } from '../../tree/rights';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { type Entry, writeEntry } from '../files/entries';

type Lock = Pick<Node, 'locked' | 'retainUntil'>;

interface LockChange {
  id: string;
  locked?: boolean;
  retainUntil?: number | null;
}

export function setLock(deps: WriteDeps, actor: Actor, change: LockChange): Promise<Entry> {
  return writeEntry(deps, actor, 'files:lock', async (tree) => {
    const item = await getLockable(tree, change.id);
    requireBelowRoot(tree, item);
    requireRight(tree, item, 'files:lock');
    const { locked = item.node.locked, retainUntil } = change;
    if (retainUntil !== undefined) requireRetainable(tree, item, retainUntil);
    return changeLock(tree, item, {
      locked: locked ? 1 : 0,
      retainUntil: retainUntil ?? item.node.retainUntil,
    });
  });
}

/** Lifts a lock of either kind, for the operator. Gives the entry as it was, if there is one. */
export async function liftLock(deps: WriteDeps, id: string): Promise<Item | undefined> {
  const place = (await findPlace(deps.db, id)) ?? (await findByUuid(deps.db, id));
  if (!place) return undefined;
  return writeTree(deps, operatorIn(topOf(place).id), null, async (tree) => {
    const item = await getLockable(tree, place.node.id);
    await changeLock(tree, item, { locked: 0, retainUntil: null });
    return item;
  });
}

/** A locked file can be in the trash: the versions that were split off one keep its lock. */
async function getLockable(tree: Tree, id: string): Promise<Item> {
  const place = await findPlace(tree.db, id);
  const isTrashedLock =
    place?.node.kind === 'file' && place.node.batch > 0 && place.node.lockCount > 0;
  return isTrashedLock && existsFor(tree, place)
    ? withLastVersion(tree.db, place)
    : getById(tree, id);
}

async function withLastVersion(db: Db, file: Place): Promise<Item> {
  const versions = db.selectFrom('versions').selectAll().where('fileId', '=', file.node.id);
  return { ...file, version: await versions.orderBy('number', 'desc').limit(1).executeTakeFirst() };
}

function requireRetainable(tree: Tree, item: Item, until: number | null): void {
  const kept = guardsOf(tree, item).retainUntil;
  const invalid = (problem: string, details?: Refusal['details']) =>
    new Refusal('invalid_input', `retainUntil: ${problem}`, { field: 'retainUntil', details });

  if (kept && (until ?? 0) < kept.getTime()) {
    throw new Refusal(
      'locked',
      `The file is kept until ${kept.toISOString()}. That can be put later, and never earlier.`,
    );
  }
  if (until === null) return;
  if (item.node.kind === 'folder') throw invalid('Only a file can have it.');
  if (until <= tree.now) throw invalid('Must be in the future.', { reason: 'not_future' });
  const latest = new Date(tree.now);
  latest.setUTCFullYear(latest.getUTCFullYear() + MAX_RETENTION_YEARS);
  if (until > latest.getTime())
    throw invalid(`Must be at most ${MAX_RETENTION_YEARS} years ahead.`);
}

async function changeLock(tree: WritableTree, item: Item, lock: Lock): Promise<Item> {
  const { locked, retainUntil } = item.node;
  if (lock.locked === locked && lock.retainUntil === retainUntil) return item;
  const changed = { ...item, ...(await updateLock(tree, item, lock)) };
  const isTighter = lock.locked > locked || (lock.retainUntil ?? 0) > (retainUntil ?? 0);
  await recordChanges(tree, isTighter ? 'locked' : 'unlocked', [changed]);
  return changed;
}

function updateLock(tree: WritableTree, place: Place, lock: Lock): Promise<Place> {
  const count = ({ locked, retainUntil }: Lock) => (locked || retainUntil !== null ? 1 : 0);
  const lockCount = place.node.lockCount - count(place.node) + count(lock);
  return updateNode(tree, place, { ...lock, lockCount });
}
