import { hash, verify } from '@node-rs/argon2';

/** Argon2id with 19 MiB and two passes: the library's defaults, and OWASP's recommendation. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long without a hash as with one, so that timing doesn't tell who has an account. */
export async function isPasswordRight(password: string, passwordHash?: string): Promise<boolean> {
  if (passwordHash !== undefined) return verify(passwordHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
