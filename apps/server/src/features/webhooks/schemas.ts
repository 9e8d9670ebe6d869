import { WEBHOOK_EVENTS } from '@stowage/api-client/rules';
import { z } from 'zod';
import { Id, Instant, line, Path } from '../../http/fields';

const EventType = z
  .enum(WEBHOOK_EVENTS, {
    error: ({ input }) => `${JSON.stringify(input)} is not a type of event, such as "file.created"`,
  })
  .meta({ id: 'WebhookEventType' });

const Url = line(2000)
  .refine((text) => /^https?:\/\//i.test(text) && URL.canParse(text), {
    error: 'Must be an address such as https://example.com/hooks/stowage',
    params: { reason: 'not_a_url' },
    abort: true,
  })
  .refine((text) => {
    const { username, password } = new URL(text);
    return !username && !password;
  }, 'Must hold no user name or password. Verify the signature instead');

/** Strict, since a misspelt filter must not send everything. */
export const NewWebhook = z.strictObject({
  url: Url,
  events: z
    .array(EventType)
    .min(1, 'Must name a type of event. Leave it out to get them all')
    .max(100)
    .nullish()
    .describe('All of them if it is null or left out.'),
  path: Path.trim().nullish().describe('Only what happens at or below this path. `/` by default.'),
});

export const WebhookChanges = NewWebhook.partial().extend({ paused: z.boolean().optional() });

export const WebhookBody = z
  .object({
    id: Id,
    url: z.string(),
    events: z.array(EventType).nullable().describe('Null for all of them.'),
    path: z.string(),
    paused: z.boolean().describe('Its events wait, and are sent once it is resumed.'),
    gone: z.boolean().describe('It was paused because its endpoint answered 410.'),
    failing: z.boolean().describe('Of its deliveries that were tried, the newest has not arrived.'),
    oldSecretUntil: Instant.nullable().describe('The previous secret signs too, until then.'),
    createdAt: Instant,
  })
  .meta({ id: 'Webhook' });

export const WebhookWithSecret = WebhookBody.extend({
  secret: z.string().describe('It starts with `whsec_`, and is shown this once.'),
});

const AttemptBody = z.object({
  at: Instant,
  duration: z.int().describe('In milliseconds.'),
  status: z.int().nullable().describe('Null if no reply came.'),
  body: z.string().describe("The reply's first 1,000 bytes."),
  error: z.string().nullable().describe('Why no reply came.'),
});

export type Attempt = z.infer<typeof AttemptBody>;

export const DeliveryState = z.enum(['pending', 'delivered', 'failed']);

export const DeliveryBody = z
  .object({
    id: z.string().describe('Its `webhook-id`.'),
    type: z.string(),
    path: z.string().nullable().describe("The change's. Null for a test."),
    state: DeliveryState,
    attempts: z.array(AttemptBody).describe('The last ten, oldest first.'),
    nextAttemptAt: Instant.nullable(),
    createdAt: Instant,
  })
  .meta({ id: 'WebhookDelivery' });
