import { canChangeRole, canKick, canLeave, type Role } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { readableEmail } from '../accounts/readable-email';
import { recordAudit } from '../audit/recording';
import { requireKeyManager, revokeKeys } from '../keys/api-keys';
import { renewUploadKeys } from '../keys/renew-upload-keys';

type MemberDeps = Deps<'db' | 'clock'>;

interface Member {
  id: string;
  name: string;
  role: Role;
}

export async function listMembers({ db }: Deps<'db'>, actor: Actor) {
  requirePermission(actor, 'members:read');
  const members = await db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.userId')
    .select(['users.id', 'name', 'email', 'profileId as profile_id', 'role'])
    .where('members.workspaceId', '=', actor.workspaceId)
    .orderBy((eb) => eb('role', '=', 'owner'), 'desc')
    .orderBy('joinedAt')
    .execute();
  return members.map((member) => ({ ...member, email: readableEmail(member.email) }));
}

interface Kick {
  user: string;
  keepKeys?: boolean;
  renewUploadKeys?: boolean;
}

export function kick(deps: MemberDeps, actor: Actor, { user, ...keys }: Kick): Promise<void> {
  if (keys.renewUploadKeys) requireKeyManager(actor);
  return withMember(deps, actor, user, async (deps, member) => {
    if (!canKick(actor, member)) {
      throw new Refusal(
        'forbidden',
        'Only the Owner can kick an Admin, and nobody can kick the Owner.',
      );
    }
    await removeMember(deps.db, actor.workspaceId, user);
    await recordAudit(deps, actor, { action: 'member.removed', target: member });
    if (!keys.keepKeys) await revokeKeys(deps, actor, { createdBy: user });
    if (keys.renewUploadKeys) await renewUploadKeys(deps, actor);
  });
}

export function changeRole(
  deps: MemberDeps,
  actor: Actor,
  userId: string,
  role: 'admin' | 'member',
): Promise<void> {
  return withMember(deps, actor, userId, async (deps, member) => {
    if (!canChangeRole(actor, member)) {
      throw new Refusal(
        'forbidden',
        "Only the Owner can change roles, and the Owner's own is fixed.",
      );
    }
    if (member.role === role) return;
    await deps.db
      .updateTable('members')
      .set({ role })
      .where((eb) => eb.and({ workspaceId: actor.workspaceId, userId }))
      .execute();
    const action = role === 'admin' ? 'member.promoted' : 'member.demoted';
    await recordAudit(deps, actor, { action, target: member });
  });
}

export function handOver(deps: MemberDeps, actor: Actor, userId: string): Promise<void> {
  return withMember(deps, actor, userId, async (deps, member) => {
    // Read again, since another request may have handed it over meanwhile.
    const own = actor.role && (await getMember(deps.db, actor.workspaceId, actor.subject));
    if (!canChangeRole({ ...actor, role: own?.role ?? null }, member)) {
      throw new Refusal('forbidden', 'Only the Owner can hand a workspace to another member.');
    }
    await makeOwner(deps, actor, member);
  });
}

/** The Owner until now stays as an Admin. `deps.db` is a transaction. */
export async function makeOwner(
  deps: MemberDeps,
  actor: Actor,
  user: { id: string; name: string },
): Promise<void> {
  const { db, clock } = deps;
  const { workspaceId } = actor;
  await db
    .updateTable('members')
    .set({ role: 'admin' })
    .where((eb) => eb.and({ workspaceId, role: 'owner' }))
    .execute();
  await db
    .insertInto('members')
    .values({ workspaceId, userId: user.id, role: 'owner', joinedAt: clock.now() })
    .onConflict((conflict) =>
      conflict.columns(['workspaceId', 'userId']).doUpdateSet({ role: 'owner' }),
    )
    .execute();
  const email = db.selectFrom('users').select('email').where('id', '=', user.id);
  await db
    .deleteFrom('invitations')
    .where((eb) => eb.and({ workspaceId, email }))
    .execute();
  await recordAudit(deps, actor, { action: 'member.made_owner', target: user });
}

export function leave({ db, clock }: MemberDeps, actor: Actor): Promise<void> {
  return db.transaction().execute((db) => withdraw({ db, clock }, actor));
}

/**
 * Leaves, within a transaction. Their keys always go: keeping one would be a way to stay in, where
 * nobody could kick them.
 */
export async function withdraw(deps: MemberDeps, actor: Actor): Promise<void> {
  // Read again, since they may have been made the Owner meanwhile.
  const own = actor.role && (await getMember(deps.db, actor.workspaceId, actor.subject));
  if (!own || !canLeave({ ...actor, role: own.role })) {
    throw new Refusal('forbidden', 'Only an Admin or a Member can leave a workspace.');
  }
  await removeMember(deps.db, actor.workspaceId, own.id);
  await recordAudit(deps, actor, { action: 'member.left', target: own });
  await revokeKeys(deps, actor, { createdBy: own.id });
}

/** `change` is given a transaction. */
function withMember(
  { db, clock }: MemberDeps,
  actor: Actor,
  userId: string,
  change: (deps: MemberDeps, member: Member) => Promise<void>,
): Promise<void> {
  requirePermission(actor, 'members:manage');
  return db
    .transaction()
    .execute(async (db) => change({ db, clock }, await getMember(db, actor.workspaceId, userId)));
}

function getMember(db: Db, workspaceId: string, userId: string): Promise<Member> {
  return db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.userId')
    .select(['id', 'name', 'role'])
    .where((eb) => eb.and({ 'members.workspaceId': workspaceId, userId }))
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'The workspace has no such member.'));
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
