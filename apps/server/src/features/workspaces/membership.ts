import { permissionsOfRole } from '@stowage/api-client/rules';
import { type Actor, wholeWorkspace } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { User } from '../accounts/users';

/** A person as an actor in a workspace. To anyone who isn't a member, it doesn't exist. */
export async function actorOfMember(
  { db }: Deps<'db'>,
  user: User,
  workspaceId: string | null,
): Promise<Actor> {
  if (workspaceId === null) {
    throw new Refusal('no_workspace', 'Name a workspace in X-Workspace-Id, or choose one first.');
  }
  const { role } = await db
    .selectFrom('members')
    .select('role')
    .where((eb) => eb.and({ workspaceId, userId: user.id }))
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'You are in no such workspace.'));
  return {
    ...wholeWorkspace(workspaceId),
    subject: user.id,
    permissions: permissionsOfRole(role),
    role,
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
