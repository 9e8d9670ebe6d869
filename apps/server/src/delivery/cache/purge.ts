import { can } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Purge } from '../../base/events';
import { findUnused } from '../../blobs/in-use';
import type { TableList } from '../../db/table-rules';
import type { Db } from '../../db/tables';
import { getByPath } from '../../tree/lookup';
import { pathOf } from '../../tree/places';
import { lacking, rightsIn } from '../../tree/rights';
import { filesIn } from '../../tree/subtree';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { MemoryCache } from './memory-cache';
import type { VariantStore } from './variant-store';

interface Caches {
  memory: MemoryCache;
  variants: VariantStore;
}

/** Drops what is cached of every version at or below a path, on every server. */
export async function purgeCaches(
  deps: ReadDeps & Deps<'peers'>,
  caches: Caches,
  actor: Actor,
  path: string,
): Promise<void> {
  if (!can(actor, 'settings:manage') && !can(actor, 'files:write')) {
    throw new Refusal('forbidden', 'This needs the "settings:manage" or "files:write" permission.');
  }
  const { node } = await readTree(deps, actor, null, async (tree) => {
    const place = await getByPath(tree, path);
    const mayWrite = rightsIn(tree, place).permissions.includes('files:write');
    if (mayWrite || can(actor, 'settings:manage')) return place;
    throw lacking('files:write', pathOf(place, tree.root));
  });
  const purge = { workspaceId: actor.workspaceId, node: { id: node.id, kind: node.kind } };
  await deps.peers.askToPurge(purge);
  await dropFromCaches(deps.db, caches, purge);
}

/** Purges this server's own caches, in memory and on disk. */
export async function dropFromCaches(
  db: Db,
  { memory, variants }: Caches,
  { workspaceId, node }: Required<Purge>,
): Promise<void> {
  const blobIds = node.id === workspaceId ? undefined : await blobsAtOrBelow(db, node);
  memory.remove(workspaceId, blobIds);
  await variants.removeWhere(
    (address) => address.workspaceId === workspaceId && (blobIds?.has(address.blobId) ?? true),
  );
}

async function blobsAtOrBelow(db: Db, node: Required<Purge>['node']): Promise<Set<string>> {
  const versions = await db
    .selectFrom('versions')
    .select('blobId')
    .where('fileId', 'in', node.kind === 'file' ? [node.id] : filesIn(node))
    .execute();
  return new Set(versions.map(({ blobId }) => blobId));
}

/** Removes the variants of files that have been overwritten or deleted for good. */
export async function purgeOrphanedVariants(
  db: Db,
  tables: TableList,
  variants: VariantStore,
): Promise<void> {
  const blobIds = variants.addresses().map(({ blobId }) => blobId);
  const orphans = await findUnused(db, tables, blobIds);
  await variants.removeWhere(({ blobId }) => orphans.has(blobId));
}
