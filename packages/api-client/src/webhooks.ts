import type { Change } from './files/browsing';
import type { FileEntry, FolderEntry } from './files/entries';
import type { Result } from './result';
import type { WebhookEventType } from './rules/webhooks';
import type { CallOptions } from './transport/call-options';
import { nothing, type Transport } from './transport/transport';
import type { components } from './wire.gen';

export interface NewWebhook {
  /** Its address must be public, or be listed in the server's `WEBHOOK_ALLOW`. */
  url: string;
  /** All of them if it is null or left out. */
  events?: WebhookEventType[] | null;
  /** Only what happens at or below this path. `/` by default. */
  path?: string;
}

export interface Webhook extends Required<NewWebhook> {
  id: string;
  /** Its events wait, and are sent once it is resumed. */
  paused: boolean;
  /** It was paused because its endpoint answered 410. */
  gone: boolean;
  /** Of its deliveries that were tried, the newest has not arrived. */
  failing: boolean;
  /** The previous secret signs too, until then. */
  oldSecretUntil: Date | null;
  createdAt: Date;
}

export interface WebhookAttempt {
  at: Date;
  /** In milliseconds. */
  duration: number;
  /** Null if no reply came. */
  status: number | null;
  /** The reply's first 1,000 bytes. */
  body: string;
  /** Why no reply came. */
  error: string | null;
}

/** One event for one webhook. */
export interface WebhookDelivery {
  /** Its `webhook-id`, the same in every attempt. */
  id: string;
  type: string;
  /** The change's. Null for a test. */
  path: string | null;
  state: 'pending' | 'delivered' | 'failed';
  /** The last ten, oldest first. */
  attempts: WebhookAttempt[];
  nextAttemptAt: Date | null;
  createdAt: Date;
}

export interface WebhookDeliveryPage {
  /** Newest first. */
  deliveries: WebhookDelivery[];
  nextCursor: string | null;
}

type Json<Value> = {
  [Key in keyof Value]: Exclude<Value[Key], Date> | (Date extends Value[Key] ? string : never);
};

/** The body that an endpoint receives. It is parsed JSON, so its times are ISO 8601 text. */
export interface WebhookEvent {
  type: WebhookEventType | 'webhook.test';
  timestamp: string;
  data: Json<Change> & {
    /** As it is when the event is sent, unless it is in the trash or gone. No URL in it is signed. */
    entry?: Json<FileEntry> | Json<Omit<FolderEntry, 'partlyHidden'>>;
  };
}

/** They need `settings:manage`. */
export interface WebhookCalls {
  list(options?: CallOptions): Promise<Result<Webhook[]>>;
  /** The secret is given this once. */
  create(webhook: NewWebhook, options?: CallOptions): Promise<Result<Webhook & { secret: string }>>;
  /** What is left out stays as it is. */
  update(
    id: string,
    changes: Partial<NewWebhook> & { paused?: boolean },
    options?: CallOptions,
  ): Promise<Result<Webhook>>;
  delete(id: string, options?: CallOptions): Promise<Result>;
  /** Makes a new secret. For a day, each event is signed with the old one too. */
  rotateSecret(id: string, options?: CallOptions): Promise<Result<Webhook & { secret: string }>>;
  /** Sends a `webhook.test` event once. It is still `pending` if no reply comes within 3 seconds. */
  test(id: string, options?: CallOptions): Promise<Result<WebhookDelivery>>;
  deliveries(
    id: string,
    query?: { state?: WebhookDelivery['state']; cursor?: string; limit?: number },
    options?: CallOptions,
  ): Promise<Result<WebhookDeliveryPage>>;
  /** Sends a delivery again, whatever its state, and waits for the reply as `test` does. */
  resend(id: string, deliveryId: string, options?: CallOptions): Promise<Result<WebhookDelivery>>;
}

export function webhookCalls({ call }: Transport): WebhookCalls {
  return {
    list: (options) => call('GET /workspace/webhooks', {}, options, (list) => list.map(toWebhook)),
    create: (body, options) => call('POST /workspace/webhooks', { body }, options, toWebhook),
    update: (id, body, options) =>
      call('PATCH /workspace/webhooks/{id}', { params: { id }, body }, options, toWebhook),
    delete: (id, options) =>
      call('DELETE /workspace/webhooks/{id}', { params: { id } }, options, nothing),
    rotateSecret: (id, options) =>
      call('POST /workspace/webhooks/{id}/secret', { params: { id } }, options, toWebhook),
    test: (id, options) =>
      call('POST /workspace/webhooks/{id}/test', { params: { id } }, options, toDelivery),
    deliveries: (id, query, options) =>
      call(
        'GET /workspace/webhooks/{id}/deliveries',
        { params: { id }, query },
        options,
        (page) => ({
          ...page,
          deliveries: page.deliveries.map(toDelivery),
        }),
      ),
    resend: (id, deliveryId, options) =>
      call(
        'POST /workspace/webhooks/{id}/deliveries/{deliveryId}/retry',
        { params: { id, deliveryId } },
        options,
        toDelivery,
      ),
  };
}

type Wire = components['schemas'];

function toWebhook<Body extends Wire['Webhook']>({ oldSecretUntil, createdAt, ...webhook }: Body) {
  return {
    ...webhook,
    oldSecretUntil: oldSecretUntil ? new Date(oldSecretUntil) : null,
    createdAt: new Date(createdAt),
  };
}

function toDelivery(wire: Wire['WebhookDelivery']): WebhookDelivery {
  return {
    ...wire,
    attempts: wire.attempts.map((attempt) => ({ ...attempt, at: new Date(attempt.at) })),
    nextAttemptAt: wire.nextAttemptAt ? new Date(wire.nextAttemptAt) : null,
    createdAt: new Date(wire.createdAt),
  };
}
