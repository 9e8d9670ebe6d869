import { AUDIT_ACTIONS, AUDIT_TOPICS } from '@stowage/api-client/rules';
import { z } from 'zod';
import { GivenInstant, Instant, line, PageQuery, parameter } from '../../http/fields';

const Value = z.union([z.string(), z.number(), z.boolean()]).nullable().optional();

export const AuditEventBody = z
  .object({
    action: z.enum(AUDIT_ACTIONS),
    via: z.enum(['person', 'key', 'token', 'operator']),
    subject: z.string(),
    subjectName: z
      .string()
      .nullable()
      .describe("A person's or a key's, for a caller who may list those. A token has its key's."),
    targetId: z.string().nullable().describe('The member, invitation, key or webhook.'),
    targetName: z.string().nullable(),
    changes: z
      .array(z.object({ field: z.string(), from: Value, to: Value }))
      .describe('A field that may hold a secret or a path has no values.'),
    at: Instant,
  })
  .meta({ id: 'AuditEvent' });

const Time = parameter(GivenInstant.optional());

export const AuditQuery = PageQuery.extend({
  topic: parameter(z.enum(AUDIT_TOPICS).optional()),
  subject: parameter(line(200).optional()),
  from: Time,
  to: Time.describe('It is left out, so adjoining ranges add up.'),
});
