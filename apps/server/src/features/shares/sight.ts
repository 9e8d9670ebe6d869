import { can } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import { listOf } from '../../db/json-tables';
import type { Db } from '../../db/tables';
import type { Tree } from '../../tree/tree';
import { unexpiredShares } from './links';

/** A token knows of its own links alone: with another's, it would outlast being revoked. */
export function sharesKnownTo(db: Db, actor: Actor, now: number) {
  const { workspaceId, subject, rootId, mintedBy } = actor;
  const shares = unexpiredShares(db, now).where('workspaceId', '=', workspaceId);
  if (!mintedBy) return shares;
  return shares
    .where((eb) => eb.and({ createdBy: subject, rootId }))
    .where('sealedTerms', 'is not', null);
}

/** Marks those of these entries that have a link which the actor knows of. */
export async function markShared(
  { db, actor, now }: Tree,
  entries: readonly { id: string; shared?: boolean }[],
): Promise<void> {
  if (entries.length === 0 || !can(actor, 'files:share')) return;
  const ids = entries.map(({ id }) => id);
  const rows = await sharesKnownTo(db, actor, now)
    .select('nodeId')
    .distinct()
    .where('nodeId', 'in', listOf(db, ids))
    .execute();
  const shared = new Set(rows.map(({ nodeId }) => nodeId));
  for (const entry of entries) if (shared.has(entry.id)) entry.shared = true;
}
