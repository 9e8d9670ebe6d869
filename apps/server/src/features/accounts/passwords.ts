import { hash, verify } from '@node-rs/argon2';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';

/** The `passwordHash` of an account that only single sign-on opens. */
export const NO_PASSWORD = '';

export function requirePasswordSignIn({ config }: Deps<'config'>): void {
  if (config.passwordSignIn) return;
  throw new Refusal('password_sign_in_off', 'This server has no passwords. Use single sign-on.');
}

/** Argon2id with 19 MiB and two passes: the library's defaults, and OWASP's recommendation. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long without a hash as with one, so that timing doesn't tell who has an account. */
export async function isPasswordRight(
  password: string,
  passwordHash = NO_PASSWORD,
): Promise<boolean> {
  if (passwordHash !== NO_PASSWORD) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
