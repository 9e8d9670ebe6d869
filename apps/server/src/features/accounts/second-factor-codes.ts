// The two kinds of code that pass as a second factor: an authenticator's (RFC 6238), and a recovery code.
import { randomInt } from 'node:crypto';
import { CODE_LENGTH } from '@stowage/api-client/rules';
import { Secret, TOTP } from 'otpauth';
import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { deriveKeys, hashSecret, type Keyring, seal, tryUnseal } from '../../base/secrets';
import { reseal } from '../../db/reseal';
import type { Db } from '../../db/tables';
import { countAttempt, forgetAttempts } from './rate-limits';
import { readableEmail } from './readable-email';
import type { User } from './users';

const RECOVERY_CODES = 10;

/** Crockford's base 32, without the letters that look like digits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

const LIMITS = ['secondFactorsByAccount', 'secondFactorsByAccountDaily'] as const;

export async function hasSecondFactor(db: Db, userId: string): Promise<boolean> {
  const row = await db
    .selectFrom('secondFactors')
    .select('enabled')
    .where('userId', '=', userId)
    .executeTakeFirst();
  return row?.enabled === 1;
}

/** `uri` is what a QR code holds. It names the host, since a person may use several servers. */
export function createAuthenticator(config: Config, user: User) {
  const label = `${readableEmail(user.email)} (${new URL(config.publicUrl).hostname})`;
  const totp = new TOTP({ issuer: 'Stowage', label });
  const secret = totp.secret.base32;
  return { secret, uri: totp.toString(), sealedSecret: seal(sealingKeys(config, user.id), secret) };
}

/** They take the place of any earlier ones. Each has 80 random bits, so a plain hash keeps it. */
export async function createRecoveryCodes(db: Db, userId: string): Promise<string[]> {
  const symbol = () => ALPHABET[randomInt(ALPHABET.length)];
  const group = () => Array.from({ length: 4 }, symbol).join('');
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    Array.from({ length: 4 }, group).join('-'),
  );
  await db.deleteFrom('recoveryCodes').where('userId', '=', userId).execute();
  await db
    .insertInto('recoveryCodes')
    .values(codes.map((code) => ({ userId, codeHash: hashRecoveryCode(code) })))
    .execute();
  return codes;
}

/** Uses up a code of either kind, or refuses. Tries count against the account, wherever they are from. */
export async function redeemSecondFactor(
  deps: Deps<'config' | 'db' | 'clock'>,
  userId: string,
  code: string,
): Promise<void> {
  for (const limit of LIMITS) await countAttempt(deps, limit, userId);
  const redeem = code.length === CODE_LENGTH ? redeemTimedCode : redeemRecoveryCode;
  if (!(await redeem(deps, userId, code)))
    throw invalidCode('The code is wrong, or has been used.');
  await forgetSecondFactorTries(deps, userId);
}

export async function forgetSecondFactorTries(deps: Deps<'db'>, userId: string): Promise<void> {
  for (const limit of LIMITS) await forgetAttempts(deps, limit, userId);
}

export function resealAuthenticators({ config, db }: Deps<'config' | 'db'>): Promise<void> {
  const keysOf = (userId: string) => sealingKeys(config, userId);
  return reseal(db, { table: 'secondFactors', column: 'sealedSecret', by: 'userId', keysOf });
}

async function redeemTimedCode(
  { config, db, clock }: Deps<'config' | 'db' | 'clock'>,
  userId: string,
  token: string,
): Promise<boolean> {
  const row = await db
    .selectFrom('secondFactors')
    .select('sealedSecret')
    .where('userId', '=', userId)
    .executeTakeFirst();
  if (!row) return false;
  const secret = tryUnseal(sealingKeys(config, userId), row.sealedSecret);
  if (!secret) throw invalidCode("The server's SECRET has changed. Use a recovery code.");

  const timestamp = clock.now();
  const totp = new TOTP({ secret: Secret.fromBase32(secret) });
  // A step either way, for a clock that is a little off and for the time that typing takes.
  const offset = totp.validate({ token, timestamp, window: 1 });
  if (offset === null) return false;
  const lastStep = totp.counter({ timestamp }) + offset;
  const { numUpdatedRows } = await db
    .updateTable('secondFactors')
    .set({ lastStep })
    .where('userId', '=', userId)
    .where('lastStep', '<', lastStep)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

async function redeemRecoveryCode({ db }: Deps<'db'>, userId: string, code: string) {
  const { numDeletedRows } = await db
    .deleteFrom('recoveryCodes')
    .where((eb) => eb.and({ userId, codeHash: hashRecoveryCode(code) }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** Forgives what copying from paper does to it. */
function hashRecoveryCode(code: string): string {
  const symbols = code.toLowerCase().replaceAll('-', '');
  return hashSecret(symbols.replaceAll('o', '0').replace(/[il]/g, '1'));
}

function sealingKeys({ secrets }: Config, userId: string): Keyring {
  return deriveKeys(secrets, 'second factor', userId);
}

function invalidCode(message: string): Refusal {
  return new Refusal('invalid_code', message, { field: 'code' });
}
