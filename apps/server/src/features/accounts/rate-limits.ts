import { DAY, HOUR, MINUTE, SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret } from '../../base/secrets';

/** The limits by address leave room for an office behind one. */
const LIMITS = {
  registrationsByAddress: { attempts: 60, period: MINUTE },
  signInsByAddress: { attempts: 120, period: MINUTE },
  signInsByAccountAndAddress: { attempts: 10, period: 5 * MINUTE },
  signInsByAccount: { attempts: 100, period: HOUR },
  resetsByAddress: { attempts: 30, period: 10 * MINUTE },
  passwordChecksByAccount: { attempts: 10, period: 5 * MINUTE },
  secondFactorsByAccount: { attempts: 5, period: 5 * MINUTE },
  secondFactorsByAccountDaily: { attempts: 30, period: DAY },
  invitationsByInviter: { attempts: 100, period: HOUR },
  domainChecksByWorkspace: { attempts: 60, period: 10 * MINUTE },
  shareVisitsByAddress: { attempts: 120, period: MINUTE },
  sharePasswordsByLinkAndAddress: { attempts: 10, period: 5 * MINUTE },
  sharePasswordsByLink: { attempts: 100, period: HOUR },
  codesByAccount: { attempts: 5, period: 10 * MINUTE },
  codesByAccountDaily: { attempts: 20, period: DAY },
} as const;

type Limit = keyof typeof LIMITS;

/** Counts an attempt, and refuses it past the limit. Counts are in the database, so they last. */
export async function countAttempt(
  deps: Deps<'db' | 'clock'>,
  limit: Limit,
  ...who: string[]
): Promise<void> {
  const { attempts, period } = LIMITS[limit];
  const now = deps.clock.now();
  const { count, expiresAt } = await deps.db
    .insertInto('rateLimits')
    .values({ key: keyOf(limit, who), count: 1, expiresAt: now + period })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((eb) => {
        const ifRunning = eb.case().when('rateLimits.expiresAt', '>', now);
        return {
          count: ifRunning
            .then(eb('rateLimits.count', '+', 1))
            .else(1)
            .end(),
          expiresAt: ifRunning
            .then(eb.ref('rateLimits.expiresAt'))
            .else(now + period)
            .end(),
        };
      }),
    )
    .returning(['count', 'expiresAt'])
    .executeTakeFirstOrThrow();
  if (count <= attempts) return;

  const minutes = Math.ceil((expiresAt - now) / MINUTE);
  throw new Refusal(
    'rate_limited',
    `Too many attempts. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`,
    { headers: { 'retry-after': String(Math.ceil((expiresAt - now) / SECOND)) } },
  );
}

export async function forgetAttempts(
  deps: Deps<'db'>,
  limit: Limit,
  ...who: string[]
): Promise<void> {
  await deps.db.deleteFrom('rateLimits').where('key', '=', keyOf(limit, who)).execute();
}

/** Takes back one attempt, which has succeeded, and leaves others' failures counted. */
export async function refundAttempt(deps: Deps<'db'>, limit: Limit, ...who: string[]) {
  await deps.db
    .updateTable('rateLimits')
    .set((eb) => ({ count: eb('count', '-', 1) }))
    .where('key', '=', keyOf(limit, who))
    .execute();
}

function keyOf(limit: Limit, who: string[]): string {
  return hashSecret(JSON.stringify([limit, ...who]));
}
