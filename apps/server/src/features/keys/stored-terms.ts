// A token's claims can be read by its holder and must stay small, so some of its terms are kept here.
// They are sealed under the token's reference, so the database alone holds no customer's names.
import type { Actor } from '../../base/actor';
import { HOUR } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret, seal, sign, unseal } from '../../base/secrets';

type StoredTerms = Pick<Actor, 'grantSet' | 'metadata'> & { allowedTypes?: string[] };

/** How long a row outlasts the token that stored it, so that the next mints need not write. */
const MARGIN = 6 * HOUR;

/** Keeps terms until a token's expiry at least, and gives the keyed hash that the token carries. */
export async function storeTerms(
  { db, config }: Deps<'db' | 'config'>,
  workspaceId: string,
  terms: StoredTerms,
  until: number,
): Promise<string> {
  const json = JSON.stringify(terms);
  const reference = sign(config.secret, 'token terms', workspaceId, json);
  const hash = hashSecret(reference);
  const kept = await db
    .selectFrom('tokenTerms')
    .select('hash')
    .where((eb) => eb.and({ workspaceId, hash }))
    .where('expiresAt', '>', until)
    .executeTakeFirst();
  if (kept) return reference;

  const expiresAt = until + MARGIN;
  await db
    .insertInto('tokenTerms')
    .values({ workspaceId, hash, sealed: seal([reference], json), expiresAt })
    .onConflict((conflict) => conflict.columns(['workspaceId', 'hash']).doUpdateSet({ expiresAt }))
    .execute();
  return reference;
}

export async function readTerms(
  { db }: Deps<'db'>,
  workspaceId: string,
  reference: string,
): Promise<StoredTerms> {
  const { sealed } = await db
    .selectFrom('tokenTerms')
    .select('sealed')
    .where((eb) => eb.and({ workspaceId, hash: hashSecret(reference) }))
    .executeTakeFirstOrThrow(() => new Refusal('invalid_token', "The token's terms are gone."));
  return JSON.parse(unseal([reference], sealed));
}
