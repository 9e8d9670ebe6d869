import { canChangeRole, canKick, canLeave, type Role } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { readableEmail } from '../accounts/readable-email';
import { requireKeyManager, revokeKeys } from '../keys/api-keys';
import { renewUploadKeys } from '../keys/renew-upload-keys';

export async function listMembers({ db }: Deps<'db'>, actor: Actor) {
  requirePermission(actor, 'members:read');
  const members = await db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.userId')
    .select(['users.id', 'name', 'email', 'profileId as profile_id', 'role'])
    .where('members.workspaceId', '=', actor.workspaceId)
    .orderBy('joinedAt')
    .execute();
  return members.map((member) => ({ ...member, email: readableEmail(member.email) }));
}

interface Kick {
  user: string;
  keepKeys?: boolean;
  renewUploadKeys?: boolean;
}

export function kick(
  deps: Deps<'db'>,
  actor: Actor,
  { user: userId, ...keys }: Kick,
): Promise<void> {
  if (keys.renewUploadKeys) requireKeyManager(actor);
  return withMember(deps, actor, userId, async (db, member) => {
    if (!canKick(actor, member)) {
      throw new Refusal(
        'forbidden',
        'Only the Owner can kick an Admin, and nobody can kick the Owner.',
      );
    }
    await removeMember(db, actor.workspaceId, userId);
    if (!keys.keepKeys) await revokeKeys(db, { workspaceId: actor.workspaceId, createdBy: userId });
    if (keys.renewUploadKeys) await renewUploadKeys(db, actor.workspaceId);
  });
}

export function changeRole(
  deps: Deps<'db'>,
  actor: Actor,
  userId: string,
  role: 'admin' | 'member',
): Promise<void> {
  return withMember(deps, actor, userId, async (db, member) => {
    if (!canChangeRole(actor, member)) {
      throw new Refusal(
        'forbidden',
        "Only the Owner can change roles, and the Owner's own is fixed.",
      );
    }
    await db
      .updateTable('members')
      .set({ role })
      .where((eb) => eb.and({ workspaceId: actor.workspaceId, userId }))
      .execute();
  });
}

/** Their keys always go: keeping one would be a way to stay in, where nobody could kick them. */
export function leave(deps: Deps<'db'>, actor: Actor): Promise<void> {
  if (!canLeave(actor))
    throw new Refusal('forbidden', 'Only an Admin or a Member can leave a workspace.');
  return deps.db.transaction().execute(async (db) => {
    await removeMember(db, actor.workspaceId, actor.subject);
    await revokeKeys(db, { workspaceId: actor.workspaceId, createdBy: actor.subject });
  });
}

function withMember(
  deps: Deps<'db'>,
  actor: Actor,
  userId: string,
  change: (db: Db, member: { role: Role }) => Promise<void>,
): Promise<void> {
  requirePermission(actor, 'members:manage');
  return deps.db.transaction().execute(async (db) => {
    const member = await db
      .selectFrom('members')
      .select('role')
      .where((eb) => eb.and({ workspaceId: actor.workspaceId, userId }))
      .executeTakeFirstOrThrow(() => new Refusal('not_found', 'The workspace has no such member.'));
    return change(db, member);
  });
}

async function removeMember(db: Db, workspaceId: string, userId: string): Promise<void> {
  await db
    .deleteFrom('members')
    .where((eb) => eb.and({ workspaceId, userId }))
    .execute();
  await db
    .updateTable('users')
    .set({ workspaceId: null })
    .where((eb) => eb.and({ workspaceId, id: userId }))
    .execute();
  // Otherwise an invitation to a second address of theirs would be a way back in.
  await db
    .deleteFrom('invitations')
    .where((eb) => eb.and({ workspaceId, inviterId: userId }))
    .execute();
}
