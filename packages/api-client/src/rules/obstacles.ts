import type { FilePermission } from './permissions';

/** What keeps an action from an entry: a missing permission, or one of the kinds of lock. */
export type Obstacle = 'forbidden' | 'retained' | 'locked' | 'holds-locks';

/** What `obstacleTo` reads of an entry. */
export interface Guarded {
  can: readonly FilePermission[];
  locked: boolean;
  retainUntil: Date | null;
  holdsLocks?: boolean;
}

/**
 * What keeps the caller from using a permission on an entry, or null if nothing does. The server
 * and the widgets both ask here.
 */
export function obstacleTo(
  entry: Guarded,
  permission: FilePermission,
  now = Date.now(),
): Obstacle | null {
  if (!entry.can.includes(permission)) return 'forbidden';
  if (!/:(write|delete|purge|annotate)$/.test(permission)) return null;
  if (entry.retainUntil && entry.retainUntil.getTime() > now) return 'retained';
  if (entry.locked) return 'locked';
  return entry.holdsLocks && permission === 'files:delete' ? 'holds-locks' : null;
}

/** How far ahead `retainUntil` may lie. */
export const MAX_RETENTION_YEARS = 30;

/**
 * A permission that moving from one folder to another would give, if any. Such a move is refused, or
 * it would be a way to read or delete what can't be where it is. Any move may publish.
 */
export function gainedByMove(
  from: readonly FilePermission[],
  to: readonly FilePermission[],
): FilePermission | undefined {
  return to.find((permission) => permission !== 'files:publish' && !from.includes(permission));
}
