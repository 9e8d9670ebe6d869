import { randomUUID } from 'node:crypto';
import {
  canManageKeys,
  defaultApiKeyPermissions,
  type Permission,
  type Role,
} from '@stowage/api-client/rules';
import type { Selectable } from 'kysely';
import { type Actor, wholeWorkspace } from '../../base/actor';
import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret, randomSecret } from '../../base/secrets';
import { runInGroup } from '../../db/grouping';
import { prepared } from '../../db/prepared';
import type { Db } from '../../db/tables';
import { type FieldChange, recordAudit } from '../audit/recording';
import type { ApiKeyTable } from './tables';

/** Tells a key from a token, and lets secret scanners recognise one. */
const PREFIX = 'stw_';

/** A key's use is noted no more often than this, so that a request doesn't cost a write. */
const USE_PRECISION = MINUTE;

type ApiKey = Selectable<ApiKeyTable>;

interface NewApiKey {
  name: string;
  permissions?: Permission[];
  expiresAt?: number | null;
}

export async function createApiKey(
  { db, clock }: Deps<'db' | 'clock'>,
  actor: Actor,
  { name, permissions = defaultApiKeyPermissions(), expiresAt = null }: NewApiKey,
) {
  requireKeyManager(actor);
  if (hasExpired({ validUntil: expiresAt }, clock.now())) {
    throw new Refusal('invalid_input', 'expiresAt: Must be in the future', {
      field: 'expiresAt',
      details: { reason: 'not_future' },
    });
  }
  const secret = PREFIX + randomSecret();
  const key: ApiKey = {
    id: randomUUID(),
    workspaceId: actor.workspaceId,
    name,
    secretHash: hashSecret(secret),
    permissions: [...new Set(permissions)].join(','),
    createdBy: actor.subject,
    createdAt: clock.now(),
    lastUsedAt: null,
    validUntil: expiresAt,
  };
  return db.transaction().execute(async (transaction) => {
    await transaction.insertInto('apiKeys').values(key).execute();
    const row = await keysWithMakers(transaction)
      .where('apiKeys.id', '=', key.id)
      .executeTakeFirstOrThrow();
    // They were kicked while this request was on its way, and the kick could not see this key.
    if (!row.makerRole) throw new Refusal('not_found', 'You are in no such workspace.');
    const created = { ...describeKey(row), secret };
    const changes: FieldChange[] = [{ field: 'permissions', to: key.permissions }];
    if (created.expiresAt) changes.push({ field: 'expiresAt', to: created.expiresAt });
    await recordAudit({ db: transaction, clock }, actor, {
      action: 'key.created',
      target: key,
      changes,
    });
    await actor.keepReply?.(transaction, created);
    return created;
  });
}

export async function listApiKeys({ db }: Deps<'db'>, actor: Actor) {
  requireKeyManager(actor);
  const keys = await keysWithMakers(db)
    .where('apiKeys.workspaceId', '=', actor.workspaceId)
    .orderBy('apiKeys.createdAt')
    .execute();
  return keys.map(describeKey);
}

export async function revokeApiKey(
  { db, clock }: Deps<'db' | 'clock'>,
  actor: Actor,
  id: string,
): Promise<void> {
  requireKeyManager(actor);
  const count = await db.transaction().execute((db) => revokeKeys({ db, clock }, actor, { id }));
  if (count === 0) throw new Refusal('not_found', 'There is no such API key.');
}

/** The invitations that the keys sent end too, since each is a way back in. Gives how many keys. */
export async function revokeKeys(
  deps: Deps<'db' | 'clock'>,
  actor: Actor,
  which: { id: string } | { createdBy: string },
): Promise<number> {
  const { db } = deps;
  const ids = db
    .selectFrom('apiKeys')
    .select('id')
    .where((eb) => eb.and({ ...which, workspaceId: actor.workspaceId }));
  await db.deleteFrom('invitations').where('apiKeyId', 'in', ids).execute();
  const keys = await db
    .deleteFrom('apiKeys')
    .where('id', 'in', ids)
    .returning(['id', 'name'])
    .execute();
  for (const target of keys) await recordAudit(deps, actor, { action: 'key.revoked', target });
  return keys.length;
}

export function hasExpired({ validUntil }: Pick<ApiKey, 'validUntil'>, now: number): boolean {
  return validUntil !== null && validUntil <= now;
}

/** When something that an actor hands out must end: at that time or, if sooner, with its key. */
export async function capAtKeyExpiry(db: Db, actor: Actor, time: number | null) {
  const id = actor.apiKeyId ?? actor.mintedBy;
  if (!id) return time;
  const key = await db
    .selectFrom('apiKeys')
    .select('validUntil')
    .where('id', '=', id)
    .executeTakeFirst();
  return key?.validUntil ? Math.min(key.validUntil, time ?? Infinity) : time;
}

export function isApiKey(secret: string): boolean {
  return secret.startsWith(PREFIX);
}

const selectBySecret = prepared((db, { secretHash }: { secretHash: string }) =>
  db.selectFrom('apiKeys').selectAll().where('secretHash', '=', secretHash),
);

export async function actorOfApiKey(
  deps: Deps<'db' | 'clock' | 'log'>,
  secret: string,
): Promise<Actor> {
  const secretHash = hashSecret(secret);
  const [key] = await runInGroup(deps.db, secretHash, selectBySecret({ secretHash }));
  if (!key) throw new Refusal('invalid_token', 'The API key is wrong or revoked.');
  if (hasExpired(key, deps.clock.now()))
    throw new Refusal('invalid_token', 'The API key has expired.');
  await noteUse(deps, key);
  return {
    subject: `key:${key.id}`,
    permissions: permissionsOf(key),
    role: null,
    apiKeyId: key.id,
    ...wholeWorkspace(key.workspaceId),
  };
}

export function requireKeyManager(actor: Actor): void {
  if (!canManageKeys(actor)) {
    throw new Refusal('forbidden', 'Only a signed-in Owner or Admin can manage keys.');
  }
}

async function noteUse(
  { db, clock, log }: Deps<'db' | 'clock' | 'log'>,
  { id, lastUsedAt }: ApiKey,
): Promise<void> {
  if (clock.now() - (lastUsedAt ?? 0) < USE_PRECISION) return;
  await db
    .updateTable('apiKeys')
    .set({ lastUsedAt: clock.now() })
    .where('id', '=', id)
    .execute()
    // A key must work on a full disk, where deleting is how one makes room.
    .catch((error) => log.warn(error, "A key's use could not be noted"));
}

function keysWithMakers(db: Db) {
  return db
    .selectFrom('apiKeys')
    .leftJoin('users', 'users.id', 'apiKeys.createdBy')
    .leftJoin('members', (join) =>
      join
        .onRef('members.userId', '=', 'users.id')
        .onRef('members.workspaceId', '=', 'apiKeys.workspaceId'),
    )
    .selectAll('apiKeys')
    .select(['users.name as makerName', 'members.role as makerRole']);
}

function describeKey(key: ApiKey & { makerName: string | null; makerRole: Role | null }) {
  const { id, name, createdBy, makerName, makerRole, lastUsedAt, validUntil } = key;
  return {
    id,
    name,
    permissions: permissionsOf(key),
    createdAt: new Date(key.createdAt).toISOString(),
    createdBy:
      createdBy && makerName
        ? { id: createdBy, name: makerName, isMember: makerRole !== null }
        : null,
    lastUsedAt: lastUsedAt === null ? null : new Date(lastUsedAt).toISOString(),
    expiresAt: validUntil === null ? null : new Date(validUntil).toISOString(),
  };
}

function permissionsOf(key: ApiKey): Permission[] {
  return key.permissions.split(',') as Permission[];
}
