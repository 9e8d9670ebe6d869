import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret } from '../../base/secrets';
import type { Db } from '../../db/tables';
import { hashPassword, isPasswordRight } from './passwords';
import { countAttempt } from './rate-limits';
import type { Session } from './sessions';

export async function changePassword(
  deps: Deps<'db' | 'clock'>,
  { user, secret }: Session,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<void> {
  await countAttempt(deps, 'passwordChecksByAccount', user.id);
  if (!(await isPasswordRight(currentPassword, user.passwordHash))) {
    throw new Refusal('wrong_password', 'The current password is wrong.', {
      field: 'currentPassword',
    });
  }
  const passwordHash = await hashPassword(newPassword);
  await deps.db.transaction().execute((db) => setPassword(db, user.id, passwordHash, secret));
}

/** Whoever got in with the old password is signed out. */
export async function setPassword(
  db: Db,
  userId: string,
  passwordHash: string,
  sessionToKeep = '',
): Promise<void> {
  await db.updateTable('users').set({ passwordHash }).where('id', '=', userId).execute();
  await db.deleteFrom('resets').where('userId', '=', userId).execute();
  await db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('secretHash', '!=', hashSecret(sessionToKeep))
    .execute();
}
