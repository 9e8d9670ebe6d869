import { AUDIT_ACTIONS, auditTopicOf, can, canSeeAudit } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { invalidCursor, sealCursor, unsealCursor } from '../../base/cursors';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { deriveKeys } from '../../base/secrets';
import { keptSince } from '../../tree/change-log';
import type { AuditEventBody, AuditQuery } from './schemas';
import type { AuditEventTable } from './tables';

const Cursor = z.tuple([z.int()]);

/** Newest first, and only on the topics that the actor may see. */
export async function listAudit(
  { config, db, clock }: Deps<'config' | 'db' | 'clock'>,
  actor: Actor,
  {
    topic,
    subject,
    from = 0,
    to = Number.MAX_SAFE_INTEGER,
    cursor,
    limit,
  }: z.infer<typeof AuditQuery>,
) {
  const actions = AUDIT_ACTIONS.filter((action) => {
    const own = auditTopicOf(action);
    return own === (topic ?? own) && canSeeAudit(actor, own);
  });
  if (actions.length === 0) {
    throw new Refusal(
      'forbidden',
      `This needs the right to see the ${topic ?? 'members or settings'}.`,
    );
  }
  const keys = deriveKeys(config.secrets, 'audit cursor', actor.workspaceId);
  const [before] = cursor ? (unsealCursor(keys, Cursor, cursor) ?? []) : [Number.MAX_SAFE_INTEGER];
  if (before === undefined) throw invalidCursor();

  const rows = await db
    .selectFrom('auditEvents')
    .selectAll()
    .where((eb) => eb.and({ workspaceId: actor.workspaceId, subject }))
    .where('action', 'in', actions)
    .where('number', '<', before)
    .where('at', '>=', Math.max(from, keptSince(config, clock.now())))
    .where('at', '<', to)
    .orderBy('number', 'desc')
    .limit(limit + 1)
    .execute();
  const last = rows.length > limit && rows[limit - 1];
  return {
    events: rows.slice(0, limit).map((row) => describeEvent(actor, row)),
    nextCursor: last ? sealCursor(keys, [last.number]) : null,
  };
}

function describeEvent(viewer: Actor, row: AuditEventTable): z.infer<typeof AuditEventBody> {
  const { action, via, subject, targetId, targetName } = row;
  const mayKnowName = can(viewer, via === 'person' ? 'members:read' : 'settings:read');
  return {
    action,
    via,
    subject,
    subjectName: mayKnowName ? row.subjectName : null,
    targetId,
    targetName,
    changes: JSON.parse(row.changes),
    at: new Date(row.at).toISOString(),
  };
}
