import { foldCase } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { type Annotations, annotate, tagsOf } from '../../tree/annotations';
import { recordChanges } from '../../tree/change-log';
import { type Item, isFile } from '../../tree/items';
import { getById } from '../../tree/lookup';
import { requireBelowRoot, requirePermissionOn, requireRight } from '../../tree/rights';
import type { WriteDeps } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';
import { type Entry, writeEntry } from '../files/entries';

const NEEDS = {
  tags: 'files:write',
  metadata: 'files:annotate',
  label: 'files:annotate',
  expiresAt: 'files:purge',
} as const;

const fieldsIn = (annotations: Annotations) =>
  (Object.keys(NEEDS) as (keyof Annotations)[]).filter((field) => annotations[field] !== undefined);

export function annotateEntry(
  deps: WriteDeps,
  actor: Actor,
  { id, etag, ...annotations }: Annotations & { id: string; etag?: string },
): Promise<Entry> {
  for (const field of fieldsIn(annotations)) requirePermission(actor, NEEDS[field]);
  return writeEntry(deps, actor, null, async (tree) => {
    const item = await getById(tree, id);
    requireAnnotatable(tree, item, annotations);
    if (etag !== undefined && etag !== item.version?.etag) {
      throw new Refusal('stale_etag', 'The file has other bytes than those that the etag names.');
    }
    return annotateAndRecord(tree, item, annotations);
  });
}

/** Adds some tags to each entry, and takes others away. Says how many entries that is. */
export async function retagAll(
  tree: WritableTree,
  items: readonly Item[],
  { add, remove }: Record<'add' | 'remove', readonly string[]>,
): Promise<number> {
  const removed = new Set(remove.map(foldCase));
  const entries = new Map(items.map((item) => [item.node.id, item]));
  for (const item of entries.values()) {
    const tags = [...tagsOf(item.node), ...add].filter((tag) => !removed.has(foldCase(tag)));
    requireAnnotatable(tree, item, { tags });
    await annotateAndRecord(tree, item, { tags });
  }
  return entries.size;
}

function requireAnnotatable(tree: WritableTree, item: Item, annotations: Annotations): void {
  requireBelowRoot(tree, item);
  for (const field of fieldsIn(annotations)) {
    // A locked file may be given an expiry, which then waits for the lock.
    (field === 'expiresAt' ? requirePermissionOn : requireRight)(tree, item, NEEDS[field]);
  }
  const [field, kind] = isFile(item)
    ? (['label', 'folder'] as const)
    : (['expiresAt', 'file'] as const);
  if ((annotations[field] ?? null) === null) return;
  throw new Refusal('invalid_input', `${field}: Only a ${kind} can have it.`, { field });
}

async function annotateAndRecord(tree: WritableTree, item: Item, annotations: Annotations) {
  const annotated = await annotate(tree, item, annotations);
  if (annotated !== item) await recordChanges(tree, 'annotated', [annotated]);
  return annotated;
}
