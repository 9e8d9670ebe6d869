import { canManageKeys } from '@stowage/api-client/rules';
import { type Expression, sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { DAY } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret } from '../../base/secrets';
import type { Db } from '../../db/tables';

/** Hashed, since a subject may be the name of a customer who is then erased. */
const targetOf = (subject: string) => `subject:${hashSecret(subject)}`;

/** Those of the revocations that concern a token. */
export function targetsOf(subject: string, rootId: string): string[] {
  return [targetOf(subject), `root:${rootId}`];
}

/** Refuses a token, and a person who could not make a key. */
export function requireBackend(actor: Actor): void {
  if (actor.apiKeyId || canManageKeys(actor)) return;
  throw new Refusal('forbidden', 'This takes an API key, or a signed-in Owner or Admin.');
}

/** Ends every token that has been minted so far for a subject, or for a root, and their links. */
export async function revokeTokens(
  { db, clock }: Deps<'db' | 'clock'>,
  actor: Actor,
  { subject, rootId }: { subject?: string; rootId?: string },
): Promise<void> {
  requireBackend(actor);
  const { workspaceId } = actor;
  const target = subject === undefined ? `root:${rootId}` : targetOf(subject);
  await db.transaction().execute(async (db) => {
    const last = await db
      .selectFrom('revocations')
      .select(({ fn }) => fn.max('at').as('at'))
      .where('workspaceId', '=', workspaceId)
      .executeTakeFirst();
    const times = { at: Math.max(clock.now(), (last?.at ?? 0) + 1), expiresAt: clock.now() + DAY };
    await db
      .insertInto('revocations')
      .values({ workspaceId, target, ...times })
      .onConflict((conflict) => conflict.columns(['workspaceId', 'target']).doUpdateSet(times))
      .execute();
    await db
      .deleteFrom('shares')
      .where((eb) => eb.and(subject === undefined ? { rootId } : { createdBy: subject }))
      .where('workspaceId', '=', workspaceId)
      .where('sealedTerms', 'is not', null)
      .execute();
  });
}

/** Refuses a token that has been revoked since its request began. */
export async function requireUnrevoked(db: Db, actor: Actor): Promise<void> {
  const { workspaceId, subject, rootId, mintedAfter } = actor;
  if (mintedAfter === undefined) return;
  const { at } = await db
    .selectNoFrom(lastRevocation(workspaceId, targetsOf(subject, rootId)).as('at'))
    .executeTakeFirstOrThrow();
  if (at > mintedAfter) throw new Refusal('invalid_token', 'The token is revoked.');
}

/**
 * Selects the `at` of the last revocation that concerns a token, or 0. The token carries the value
 * from when it was minted, and ends once that has grown, so no two clocks are compared.
 */
export function lastRevocation(workspaceId: string | Expression<string>, targets: string[]) {
  return sql<number>`(
    select coalesce(max(at), 0) from revocations
    where "workspaceId" = ${workspaceId} and target in (${sql.join(targets)})
  )`;
}
