import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { CODE_MINUTES, issueCode, redeemCode } from './codes';
import type { User } from './users';

export async function sendVerificationCode(deps: Deps, user: User): Promise<void> {
  const code = await issueCode(deps, user.id, 'verify');
  await deps.mailer.send({
    to: user.email,
    subject: `${code} is your Stowage verification code`,
    text: `Enter ${code} to verify your email address. The code lasts ${CODE_MINUTES} minutes.`,
  });
}

export async function verifyEmail(deps: Deps, user: User, code: string): Promise<void> {
  if (!(await redeemCode(deps, user.id, 'verify', code))) {
    throw new Refusal('invalid_code', 'The code is wrong, too old, or has been tried too often.');
  }
  await deps.db.updateTable('users').set({ verified: 1 }).where('id', '=', user.id).execute();
}
