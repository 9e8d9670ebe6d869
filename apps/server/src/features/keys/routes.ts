import { z } from 'zod';
import type { Routes } from '../../http/api';
import {
  Done,
  done,
  eitherOf,
  GivenInstant,
  Id,
  Instant,
  line,
  Permission,
  Uuid,
} from '../../http/fields';
import { createApiKey, listApiKeys, revokeApiKey } from './api-keys';
import { mintEmbedToken } from './embed-tokens';
import { revokeTokens } from './revocations';
import { Subject, TokenRequest } from './token-request';

const Permissions = z.array(Permission).min(1).max(50);

const ApiKeyBody = z
  .object({
    id: Id,
    name: z.string(),
    permissions: z.array(Permission),
    createdAt: Instant,
    createdBy: z
      .object({ id: Id, name: z.string(), isMember: z.boolean() })
      .nullable()
      .describe('Null for a key from before makers were recorded.'),
    lastUsedAt: Instant.nullable().describe('To the minute.'),
    expiresAt: Instant.nullable().describe('When it and its tokens stop working.'),
  })
  .meta({ id: 'ApiKey' });

export const keyRoutes: Routes = (api, deps) => {
  api.get(
    '/workspace/apikeys',
    {
      schema: {
        operationId: 'listApiKeys',
        summary: "The workspace's API keys",
        description: 'Without their secrets. For a signed-in Owner or Admin.',
        response: { 200: z.array(ApiKeyBody) },
      },
    },
    ({ actor }) => listApiKeys(deps, actor),
  );

  api.post(
    '/workspace/apikeys',
    {
      config: { creates: true },
      schema: {
        operationId: 'createApiKey',
        summary: 'Make an API key, whose secret is shown this once',
        description:
          'By default it has `files:*` and `analytics:read`. For a signed-in Owner or Admin.',
        body: z.object({
          name: line(100),
          permissions: Permissions.optional(),
          expiresAt: GivenInstant.nullish(),
        }),
        response: { 201: ApiKeyBody.extend({ secret: z.string() }) },
      },
    },
    async ({ actor, body }, reply) => reply.status(201).send(await createApiKey(deps, actor, body)),
  );

  api.delete(
    '/workspace/apikeys/:id',
    {
      schema: {
        operationId: 'revokeApiKey',
        summary: 'Revoke an API key, and every token that it minted',
        description: 'For a signed-in Owner or Admin.',
        params: z.object({ id: Id }),
        response: { 200: Done },
      },
    },
    ({ actor, params }) => done(revokeApiKey(deps, actor, params.id)),
  );

  api.post(
    '/embed/tokens',
    {
      config: { creates: true },
      schema: {
        operationId: 'createToken',
        summary: 'Mint a short-lived token for a browser',
        description:
          'Takes an API key, and gives no more than that has. An unknown field is a 400.',
        body: TokenRequest,
        response: { 201: z.object({ token: z.string(), rootId: z.string(), expiresAt: Instant }) },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await mintEmbedToken(deps, actor, body)),
  );

  api.post(
    '/embed/revoke',
    {
      schema: {
        operationId: 'revokeTokens',
        summary: 'End every token that has been minted so far for a subject, or for a root',
        description: 'Later ones work. Takes an API key, or a signed-in Owner or Admin.',
        body: z
          .object({ subject: Subject.optional(), rootId: Uuid.optional() })
          .check(eitherOf('subject', 'rootId')),
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(revokeTokens(deps, actor, body)),
  );
};
