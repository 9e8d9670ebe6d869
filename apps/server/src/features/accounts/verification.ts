import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { mailCode, redeemCode } from './codes';
import type { User } from './users';

export async function sendVerificationCode(
  deps: Deps<'config' | 'db' | 'mailer' | 'jobs' | 'clock'>,
  user: User,
) {
  return { mail: await mailCode(deps, user, 'verify') };
}

export async function verifyEmail(
  deps: Deps<'config' | 'db' | 'clock'>,
  user: User,
  code: string,
): Promise<void> {
  if (!(await redeemCode(deps, user.id, 'verify', code))) {
    throw new Refusal('invalid_code', 'The code is wrong, too old, or has been tried too often.');
  }
  await deps.db.updateTable('users').set({ verified: 1 }).where('id', '=', user.id).execute();
}
