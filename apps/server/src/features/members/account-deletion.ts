import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { releasePicture } from '../../blobs/pictures';
import type { Db } from '../../db/tables';
import { type Proof, reauthenticate } from '../accounts/reauthentication';
import type { Session } from '../accounts/sessions';
import { actorOfMember } from '../workspaces/membership';
import { withdraw } from './members';

/** Leaves each workspace, where their files stay. Sessions and the like go with the account's row. */
export async function deleteAccount(
  deps: Deps<'config' | 'db' | 'clock'>,
  session: Session,
  { email, ...proof }: Proof & { email: string },
): Promise<void> {
  const { user } = session;
  if (email !== user.email) {
    throw new Refusal('invalid_input', "That is not this account's address.", {
      field: 'email',
      details: { reason: 'mismatch' },
    });
  }
  // Refused before it costs them a code.
  await workspacesToLeave(deps.db, user.id);
  await reauthenticate(deps, session, proof);

  await deps.db.transaction().execute(async (db) => {
    for (const { id } of await workspacesToLeave(db, user.id)) {
      await withdraw({ ...deps, db }, await actorOfMember({ db }, user, id));
    }
    const deleted = await db
      .deleteFrom('users')
      .where('id', '=', user.id)
      .returning('profileId')
      .executeTakeFirst();
    await releasePicture(db, deleted?.profileId ?? null, deps.clock.now());
  });
}

/** Refuses an Owner, since others may rely on that workspace. */
async function workspacesToLeave(db: Db, userId: string) {
  const workspaces = await db
    .selectFrom('members')
    .innerJoin('workspaces', 'workspaces.id', 'members.workspaceId')
    .select(['id', 'name', 'role'])
    .where('userId', '=', userId)
    .orderBy('joinedAt')
    .execute();
  const owned = workspaces.flatMap(({ name, role }) => (role === 'owner' ? name : []));
  if (owned.length === 0) return workspaces;
  throw new Refusal(
    'owns_workspaces',
    `First hand over or delete the workspaces that you own: ${owned.join(', ')}.`,
  );
}
