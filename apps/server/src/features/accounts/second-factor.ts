import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { type Proof, reauthenticate, usesPassword } from './reauthentication';
import {
  createAuthenticator,
  createRecoveryCodes,
  forgetSecondFactorTries,
  hasSecondFactor,
  redeemSecondFactor,
} from './second-factor-codes';
import { type Device, endAllSessions, type Session, startSession } from './sessions';
import type { User } from './users';

type FactorDeps = Deps<'config' | 'db' | 'clock'>;

export async function describeSecurity(deps: Deps<'config' | 'db'>, user: User) {
  const { count } = await deps.db
    .selectFrom('recoveryCodes')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('userId', '=', user.id)
    .executeTakeFirstOrThrow();
  return {
    usesPassword: usesPassword(deps, user),
    hasSecondFactor: await hasSecondFactor(deps.db, user.id),
    recoveryCodesLeft: count,
  };
}

/** Gives what an authenticator needs. Signing in stays as it is until `enableSecondFactor`. */
export async function prepareSecondFactor(deps: FactorDeps, session: Session, proof: Proof) {
  const { user } = session;
  if (await hasSecondFactor(deps.db, user.id)) throw alreadyOn();
  await reauthenticate(deps, session, proof);

  const { sealedSecret, ...authenticator } = createAuthenticator(deps.config, user);
  const row = { userId: user.id, sealedSecret, enabled: 0, lastStep: 0 } as const;
  await deps.db
    .insertInto('secondFactors')
    .values(row)
    .onConflict((conflict) =>
      conflict.column('userId').doUpdateSet(row).where('secondFactors.enabled', '=', 0),
    )
    .returning('userId')
    .executeTakeFirstOrThrow(alreadyOn);
  return authenticator;
}

/** Every session so far was started without it, so all end, and this browser gets a new one. */
export async function enableSecondFactor(
  deps: FactorDeps,
  user: User,
  device: Device,
  code: string,
) {
  const { clock } = deps;
  if (await hasSecondFactor(deps.db, user.id)) throw alreadyOn();
  await redeemSecondFactor(deps, user.id, code);
  return deps.db.transaction().execute(async (db) => {
    await db
      .updateTable('secondFactors')
      .set({ enabled: 1 })
      .where((eb) => eb.and({ userId: user.id, enabled: 0 }))
      // Otherwise it has been prepared anew since the code was checked.
      .where('lastStep', '>', 0)
      .returning('userId')
      .executeTakeFirstOrThrow(
        () => new Refusal('changed_since', 'Another tab has set it up meanwhile. Start again.'),
      );
    await endAllSessions(db, user.id);
    return {
      session: await startSession({ db, clock }, user, device),
      recoveryCodes: await createRecoveryCodes(db, user.id),
    };
  });
}

export async function renewRecoveryCodes(deps: FactorDeps, session: Session, proof: Proof) {
  const { id } = session.user;
  await requireSecondFactor(deps.db, id);
  await reauthenticate(deps, session, proof);
  return deps.db.transaction().execute(async (db) => {
    await requireSecondFactor(db, id);
    return { recoveryCodes: await createRecoveryCodes(db, id) };
  });
}

export async function disableSecondFactor(deps: FactorDeps, session: Session, proof: Proof) {
  await requireSecondFactor(deps.db, session.user.id);
  await reauthenticate(deps, session, proof);
  await removeSecondFactor(deps, session.user.id);
}

export function removeSecondFactor(deps: Deps<'db'>, userId: string): Promise<void> {
  return deps.db.transaction().execute(async (db) => {
    for (const table of ['secondFactors', 'recoveryCodes', 'challenges'] as const) {
      await db.deleteFrom(table).where('userId', '=', userId).execute();
    }
    await forgetSecondFactorTries({ db }, userId);
  });
}

async function requireSecondFactor(db: Db, userId: string): Promise<void> {
  if (await hasSecondFactor(db, userId)) return;
  throw new Refusal('second_factor_off', 'This account has no second factor.');
}

function alreadyOn(): Refusal {
  return new Refusal('second_factor_on', 'This account has a second factor. Turn that off first.');
}
