// A link's secret: where it is kept, and what it finds.
import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import { deriveKeys, hashSecret, type Keyring, seal, sign, tryUnseal } from '../../base/secrets';
import { reseal } from '../../db/reseal';
import type { Db } from '../../db/tables';
import type { Share } from './tables';

export function secretColumns(config: Config, id: string, secret: string) {
  return { secretHash: hashSecret(secret), sealedSecret: seal(sealingKeys(config, id), secret) };
}

export function urlOf({ publicUrl }: Config, secret: string): string {
  return `${publicUrl}/s/${secret}`;
}

/** Null if the `SECRET` that sealed it is lost. The link itself goes on working. */
export function storedUrlOf(config: Config, { id, sealedSecret }: Share): string | null {
  const secret = tryUnseal(sealingKeys(config, id), sealedSecret);
  return secret ? urlOf(config, secret) : null;
}

export async function resealLinks({ config, db }: Deps<'config' | 'db'>): Promise<void> {
  const keysOf = (id: string) => sealingKeys(config, id);
  await reseal(db, { table: 'shares', column: 'sealedSecret', by: 'id', keysOf });
}

/** What seals the maker's terms. A visitor's token carries it, and can't give the secret back. */
export function termsKeyOf(secret: string): string {
  return sign(secret, 'share terms');
}

export function unexpiredShares(db: Db, now: number) {
  return db
    .selectFrom('shares')
    .where((eb) => eb('shares.expiresAt', 'is', null).or('shares.expiresAt', '>', now));
}

export function findBySecret({ db, clock }: Deps<'db' | 'clock'>, secret: string) {
  return unexpiredShares(db, clock.now())
    .selectAll()
    .where('secretHash', '=', hashSecret(secret))
    .executeTakeFirst();
}

function sealingKeys({ secrets }: Config, id: string): Keyring {
  return deriveKeys(secrets, 'share link', id);
}
