import { randomUUID } from 'node:crypto';
import {
  canManageKeys,
  defaultApiKeyPermissions,
  type Permission,
} from '@stowage/api-client/rules';
import type { Selectable } from 'kysely';
import { type Actor, wholeWorkspace } from '../actor';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { hashSecret, randomSecret } from '../secrets';
import type { ApiKeyTable } from '../workspaces/tables';

/** Tells a key from a token, and lets secret scanners recognise one. */
const PREFIX = 'stw_';

type ApiKey = Selectable<ApiKeyTable>;

export async function createApiKey(
  { db, clock }: Deps,
  actor: Actor,
  { name, permissions = defaultApiKeyPermissions() }: { name: string; permissions?: Permission[] },
) {
  requireKeyKeeper(actor);
  const secret = PREFIX + randomSecret();
  const key: ApiKey = {
    id: randomUUID(),
    workspaceId: actor.workspaceId,
    name,
    secretHash: hashSecret(secret),
    permissions: [...new Set(permissions)].join(','),
    createdAt: clock.now(),
  };
  const created = { ...describeKey(key), secret };
  await db.transaction().execute(async (transaction) => {
    await transaction.insertInto('apiKeys').values(key).execute();
    await actor.keepReply?.(transaction, created);
  });
  return created;
}

export async function listApiKeys({ db }: Deps, actor: Actor) {
  requireKeyKeeper(actor);
  const keys = await db
    .selectFrom('apiKeys')
    .selectAll()
    .where('workspaceId', '=', actor.workspaceId)
    .orderBy('createdAt')
    .execute();
  return keys.map(describeKey);
}

export async function revokeApiKey({ db }: Deps, actor: Actor, id: string): Promise<void> {
  requireKeyKeeper(actor);
  await db
    .deleteFrom('apiKeys')
    .where((eb) => eb.and({ id, workspaceId: actor.workspaceId }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'There is no such API key.'));
}

export function isApiKey(secret: string): boolean {
  return secret.startsWith(PREFIX);
}

export async function actorOfApiKey({ db }: Deps, secret: string): Promise<Actor> {
  const key = await db
    .selectFrom('apiKeys')
    .selectAll()
    .where('secretHash', '=', hashSecret(secret))
    .executeTakeFirstOrThrow(
      () => new Refusal('invalid_token', 'The API key is wrong or revoked.'),
    );
  return {
    ...wholeWorkspace(key.workspaceId),
    subject: `key:${key.id}`,
    permissions: permissionsOf(key),
    role: null,
    apiKeyId: key.id,
  };
}

export function requireKeyKeeper(actor: Actor): void {
  if (!canManageKeys(actor)) {
    throw new Refusal('forbidden', 'Only a signed-in Owner or Admin can manage keys.');
  }
}

function describeKey(key: ApiKey) {
  const createdAt = new Date(key.createdAt).toISOString();
  return { id: key.id, name: key.name, permissions: permissionsOf(key), createdAt };
}

function permissionsOf(key: ApiKey): Permission[] {
  return key.permissions.split(',') as Permission[];
}
