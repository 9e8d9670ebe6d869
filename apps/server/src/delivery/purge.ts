import { can } from '@stowage/api-client/rules';
import type { Actor } from '../actor';
import type { Db } from '../db/tables';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { getByPath } from '../files/lookup';
import { filesIn } from '../files/subtree';
import { readTree } from '../files/tree';
import type { MemoryCache } from './cache/memory-cache';
import type { VariantStore } from './cache/variant-store';

const PAGE_SIZE = 500;

export interface Caches {
  memory: MemoryCache;
  variants: VariantStore;
}

/** Drops what is cached of every version at or below a path, from memory and from disk. */
export async function purgeCaches(
  deps: Deps,
  { memory, variants }: Caches,
  actor: Actor,
  path: string,
): Promise<void> {
  if (!can(actor, 'settings:manage') && !can(actor, 'files:write')) {
    throw new Refusal('forbidden', 'This needs the "settings:manage" or "files:write" permission.');
  }
  const blobIds = await readTree(deps, actor, null, async (tree) => {
    const { node } = await getByPath(tree, path);
    if (node.id === actor.workspaceId) return undefined;
    const versions = await tree.db
      .selectFrom('versions')
      .select('blobId')
      .where('fileId', 'in', node.kind === 'file' ? [node.id] : filesIn(node))
      .execute();
    return new Set(versions.map(({ blobId }) => blobId));
  });
  memory.remove(actor.workspaceId, blobIds);
  await variants.removeWhere(
    ({ workspaceId, blobId }) =>
      workspaceId === actor.workspaceId && (blobIds?.has(blobId) ?? true),
  );
}

/** What was deleted for good or overwritten must not live on in its variants. */
export async function purgeOrphanedVariants(db: Db, variants: VariantStore): Promise<void> {
  const orphans = new Set(variants.addresses().map(({ blobId }) => blobId));
  const blobIds = [...orphans];
  for (let at = 0; at < blobIds.length; at += PAGE_SIZE) {
    const page = blobIds.slice(at, at + PAGE_SIZE);
    const used = await db
      .selectFrom('versions')
      .select('blobId')
      .where('blobId', 'in', page)
      .union(db.selectFrom('pictures').select('id as blobId').where('id', 'in', page))
      .execute();
    for (const { blobId } of used) orphans.delete(blobId);
  }
  await variants.removeWhere(({ blobId }) => orphans.has(blobId));
}
