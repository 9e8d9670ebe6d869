import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, Id, PageQuery } from '../../http/fields';
import { listDeliveries, resend, sendTest } from './deliveries';
import {
  DeliveryBody,
  DeliveryState,
  NewWebhook,
  WebhookBody,
  WebhookChanges,
  WebhookWithSecret,
} from './schemas';
import {
  changeWebhook,
  createWebhook,
  deleteWebhook,
  listWebhooks,
  rotateSecret,
} from './webhooks';

const params = z.object({ id: Id });

export const webhookRoutes: Routes = (api, deps) => {
  api.get(
    '/workspace/webhooks',
    {
      schema: {
        operationId: 'listWebhooks',
        summary: "The workspace's webhooks",
        description: 'Without their secrets. Needs `settings:manage`.',
        response: { 200: z.array(WebhookBody) },
      },
    },
    ({ actor }) => listWebhooks(deps, actor),
  );

  api.post(
    '/workspace/webhooks',
    {
      config: { creates: true },
      schema: {
        operationId: 'createWebhook',
        summary: 'Add a webhook, whose secret is shown this once',
        description:
          'An address that is not public is a 400, unless `WEBHOOK_ALLOW` lists it. Needs `settings:manage`.',
        body: NewWebhook,
        response: { 201: WebhookWithSecret },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await createWebhook(deps, actor, body)),
  );

  api.patch(
    '/workspace/webhooks/:id',
    {
      schema: {
        operationId: 'updateWebhook',
        summary: 'Change, pause or resume a webhook',
        description: 'What is left out stays as it is. Needs `settings:manage`.',
        params,
        body: WebhookChanges,
        response: { 200: WebhookBody },
      },
    },
    ({ actor, params, body }) => changeWebhook(deps, actor, params.id, body),
  );

  api.delete(
    '/workspace/webhooks/:id',
    {
      schema: {
        operationId: 'deleteWebhook',
        summary: 'Remove a webhook, with its history and what it has not been sent',
        description: 'It cannot be undone. Needs `settings:manage`.',
        params,
        response: { 200: Done },
      },
    },
    ({ actor, params }) => done(deleteWebhook(deps, actor, params.id)),
  );

  api.post(
    '/workspace/webhooks/:id/secret',
    {
      config: { creates: true },
      schema: {
        operationId: 'renewWebhookSecret',
        summary: 'Give a webhook a new secret. The old one signs too, for a day',
        description: 'The new one is shown this once. Needs `settings:manage`.',
        params,
        response: { 200: WebhookWithSecret },
      },
    },
    ({ actor, params }) => rotateSecret(deps, actor, params.id),
  );

  api.post(
    '/workspace/webhooks/:id/test',
    {
      schema: {
        operationId: 'testWebhook',
        summary: 'Send a sample event, and wait a moment for its reply',
        description: 'It is signed like any other. Needs `settings:manage`.',
        params,
        response: { 200: DeliveryBody },
      },
    },
    ({ actor, params }) => sendTest(deps, actor, params.id),
  );

  api.get(
    '/workspace/webhooks/:id/deliveries',
    {
      schema: {
        operationId: 'listWebhookDeliveries',
        summary: "A webhook's deliveries with their replies, newest first",
        description: 'A page at a time. Needs `settings:manage`.',
        params,
        querystring: PageQuery.extend({ state: DeliveryState.optional() }),
        response: {
          200: z.object({ deliveries: z.array(DeliveryBody), nextCursor: z.string().nullable() }),
        },
      },
    },
    ({ actor, params, query }) => listDeliveries(deps, actor, params.id, query),
  );

  api.post(
    '/workspace/webhooks/:id/deliveries/:deliveryId/retry',
    {
      schema: {
        operationId: 'retryWebhookDelivery',
        summary: 'Send a delivery again, and wait a moment for its reply',
        description: 'It keeps its `webhook-id`. Needs `settings:manage`.',
        params: params.extend({ deliveryId: Id }),
        response: { 200: DeliveryBody },
      },
    },
    ({ actor, params }) => resend(deps, actor, params.id, params.deliveryId),
  );
};
