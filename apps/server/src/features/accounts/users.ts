import type { Selectable } from 'kysely';
import type { z } from 'zod';
import type { Deps } from '../../base/deps';
import { readableEmail } from './readable-email';
import type { UserBody } from './schemas';
import type { UserTable } from './tables';

export type User = Selectable<UserTable>;

/** For someone who has given no name. */
export function nameFromEmail(email: string): string {
  return email.replace(/@.*/, '').slice(0, 100);
}

export function workspaceLimitOf({ config }: Deps<'config'>, user: User): number {
  return user.maxWorkspaces ?? config.maxWorkspaces;
}

export function describeUser(deps: Deps<'config'>, user: User): z.infer<typeof UserBody> {
  return {
    id: user.id,
    name: user.name,
    email: readableEmail(user.email),
    profile_id: user.profileId,
    verified: user.verified === 1,
    workspace: user.workspaceId,
    maxworkspaces: workspaceLimitOf(deps, user),
    language: user.language ?? undefined,
  };
}
