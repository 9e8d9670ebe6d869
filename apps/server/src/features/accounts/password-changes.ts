import type { Deps } from '../../base/deps';
import type { Db } from '../../db/tables';
import { hashPassword, requirePasswordSignIn } from './passwords';
import { requirePassword } from './reauthentication';
import { endAllSessions, type Session } from './sessions';

export async function changePassword(
  deps: Deps<'config' | 'db' | 'clock'>,
  { user, secret }: Session,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<void> {
  requirePasswordSignIn(deps);
  await requirePassword(deps, user, currentPassword, 'currentPassword');
  const passwordHash = await hashPassword(newPassword);
  await deps.db.transaction().execute((db) => setPassword(db, user.id, passwordHash, secret));
}

/** Whoever got in with the old password is signed out. */
export async function setPassword(
  db: Db,
  userId: string,
  passwordHash: string,
  sessionToKeep?: string,
): Promise<void> {
  await db.updateTable('users').set({ passwordHash }).where('id', '=', userId).execute();
  await db.deleteFrom('resets').where('userId', '=', userId).execute();
  await endAllSessions(db, userId, sessionToKeep);
}

/**
 * Gives an account to whoever its address is known to belong to. Anyone may have made one that was
 * not verified, so its link to single sign-on goes as its password does. A second factor stays.
 */
export async function reclaimAccount(db: Db, userId: string, passwordHash: string) {
  const unverified = db
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .where('verified', '=', 0);
  await db.deleteFrom('identities').where('userId', 'in', unverified).execute();
  await setPassword(db, userId, passwordHash);
  return db
    .updateTable('users')
    .set({ verified: 1 })
    .where('id', '=', userId)
    .returningAll()
    .executeTakeFirstOrThrow();
}
