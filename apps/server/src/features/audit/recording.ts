import type { AuditAction } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import type { Db } from '../../db/tables';
import type { AuditEventTable } from './tables';

type Value = string | number | boolean | null;

/** It has no values where those may be a secret or a file's path. */
export interface FieldChange {
  field: string;
  from?: Value;
  to?: Value;
}

interface AuditEvent {
  action: AuditAction;
  /** The member, the invitation, the key or the webhook. */
  target?: { id: string; name: string };
  changes?: FieldChange[];
}

/** Notes a change to the workspace itself. `db` is the transaction that makes that change. */
export async function recordAudit(
  { db, clock }: Deps<'db' | 'clock'>,
  actor: Actor,
  { action, target, changes = [] }: AuditEvent,
): Promise<void> {
  const { workspaceId, subject } = actor;
  const row = {
    ...{ workspaceId, at: clock.now(), action, changes: JSON.stringify(changes) },
    ...{ via: kindOf(actor), subject, subjectName: await nameOf(db, actor) },
    ...{ targetId: target?.id, targetName: target?.name },
  };
  const last = await db
    .selectFrom('auditEvents')
    .select(({ fn }) => fn.max('number').as('number'))
    .where('workspaceId', '=', workspaceId)
    .executeTakeFirst();
  // On PostgreSQL a write to the tree runs beside other transactions, and may take the next number.
  for (let number = (last?.number ?? 0) + 1; ; number++) {
    const inserted = await db
      .insertInto('auditEvents')
      .values({ ...row, number })
      .onConflict((conflict) => conflict.doNothing())
      .returning('number')
      .executeTakeFirst();
    if (inserted) return;
  }
}

/** The fields that differ. The `hidden` ones come without their values. */
export function changesBetween<Fields extends Record<string, Value>>(
  before: Fields,
  after: Fields,
  hidden: readonly (keyof Fields)[],
): FieldChange[] {
  return Object.entries(after).flatMap(([field, to]) => {
    const from = before[field];
    if (from === to) return [];
    return hidden.includes(field) ? { field } : { field, from, to };
  });
}

function kindOf({ role, apiKeyId, mintedBy }: Actor): AuditEventTable['via'] {
  if (role) return 'person';
  if (apiKeyId) return 'key';
  return mintedBy ? 'token' : 'operator';
}

async function nameOf(db: Db, { role, subject, apiKeyId, mintedBy }: Actor) {
  const named = await db
    .selectFrom(role ? 'users' : 'apiKeys')
    .select('name')
    .where('id', '=', role ? subject : (apiKeyId ?? mintedBy ?? ''))
    .executeTakeFirst();
  return named?.name ?? null;
}
