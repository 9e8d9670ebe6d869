import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, Id } from '../../http/fields';
import { PageQuery } from '../files/schemas';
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
    { schema: { summary: "The workspace's webhooks", response: { 200: z.array(WebhookBody) } } },
    ({ actor }) => listWebhooks(deps, actor),
  );

  api.post(
    '/workspace/webhooks',
    {
      config: { creates: true },
      schema: {
        summary: 'Add a webhook, whose secret is shown this once',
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
        summary: 'Change, pause or resume a webhook',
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
        summary: 'Remove a webhook, with its history and what it has not been sent',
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
        summary: 'Give a webhook a new secret. The old one signs too, for a day',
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
        summary: 'Send a sample event, and wait a moment for its reply',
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
        summary: "A webhook's deliveries with their replies, newest first",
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
        summary: 'Send a delivery again, and wait a moment for its reply',
        params: params.extend({ deliveryId: Id }),
        response: { 200: DeliveryBody },
      },
    },
    ({ actor, params }) => resend(deps, actor, params.id, params.deliveryId),
  );
};
