import { permissionsOfRole } from '@stowage/api-client/rules';
import { type Actor, wholeWorkspace } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { runInGroup } from '../../db/grouping';
import { prepared } from '../../db/prepared';
import type { User } from '../accounts/users';

const selectRole = prepared((db, member: { workspaceId: string; userId: string }) =>
  db
    .selectFrom('members')
    .select('role')
    .where('workspaceId', '=', member.workspaceId)
    .where('userId', '=', member.userId),
);

/** A person as an actor in a workspace. To anyone who isn't a member, it doesn't exist. */
export async function actorOfMember(
  { db }: Deps<'db'>,
  user: User,
  workspaceId: string | null,
): Promise<Actor> {
  if (workspaceId === null) {
    throw new Refusal('no_workspace', 'Name a workspace in X-Workspace-Id, or choose one first.');
  }
  const query = selectRole({ workspaceId, userId: user.id });
  const [member] = await runInGroup(db, `${user.id} in ${workspaceId}`, query);
  if (!member) throw new Refusal('not_found', 'You are in no such workspace.');
  const { role } = member;
  return {
    subject: user.id,
    permissions: permissionsOfRole(role),
    role,
    ...wholeWorkspace(workspaceId),
  };
}

/** Remembers the workspace for a person's requests that name none. Null forgets it. */
export async function chooseWorkspace(
  deps: Deps<'db'>,
  user: User,
  id: string | null,
): Promise<void> {
  if (id !== null) await actorOfMember(deps, user, id);
  await deps.db.updateTable('users').set({ workspaceId: id }).where('id', '=', user.id).execute();
}
