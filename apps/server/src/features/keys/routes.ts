import { MAX_GRANTS } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Routes } from '../../http/api';
import {
  Done,
  done,
  eitherOf,
  FilePermission,
  Id,
  Instant,
  line,
  Path,
  Permission,
  Uuid,
} from '../../http/fields';
import { createApiKey, listApiKeys, revokeApiKey } from './api-keys';
import { MAX_TOKEN_SECONDS, mintEmbedToken } from './embed-tokens';

const Permissions = z.array(Permission).max(50);

// Strict, since a misspelt `own` must not mint a wider token.
const Grant = z
  .strictObject({
    path: Path.describe('A folder below the root. `*` stands for any one name.'),
    permissions: z.array(FilePermission).max(50),
    own: z
      .boolean()
      .optional()
      .describe("Confines all but reading to the subject's own files, and to empty folders."),
  })
  .meta({ id: 'Grant' });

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
  })
  .meta({ id: 'ApiKey' });

export const keyRoutes: Routes = (api, deps) => {
  api.get(
    '/workspace/apikeys',
    { schema: { summary: "The workspace's API keys", response: { 200: z.array(ApiKeyBody) } } },
    ({ actor }) => listApiKeys(deps, actor),
  );

  api.post(
    '/workspace/apikeys',
    {
      config: { creates: true },
      schema: {
        summary: 'Make an API key, whose secret is shown this once',
        body: z.object({ name: line(100), permissions: Permissions.min(1).optional() }),
        response: { 201: ApiKeyBody.extend({ secret: z.string() }) },
      },
    },
    async ({ actor, body }, reply) => reply.status(201).send(await createApiKey(deps, actor, body)),
  );

  api.delete(
    '/workspace/apikeys/:id',
    {
      schema: {
        summary: 'Revoke an API key, and every token that it minted',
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
        summary: 'Mint a short-lived token for a browser',
        body: z
          .object({
            subject: line(200),
            root: Path.min(1).optional().describe('A missing folder is created, private.'),
            rootId: Uuid.optional().describe(
              "In place of `root`: a folder's uuid. 404 once it is gone.",
            ),
            permissions: Permissions.describe('They hold wherever no grant matches.'),
            grants: z.array(Grant).max(MAX_GRANTS).optional(),
            expiresIn: z.int().min(1).max(MAX_TOKEN_SECONDS).default(900).describe('In seconds.'),
            quota: z.int().min(0).nullish().describe('The most bytes that may lie below the root.'),
            allowedTypes: z
              .array(line(80))
              .max(64)
              .nullish()
              .describe('Such as `pdf` or `image/*`.'),
            public: z.boolean().optional().describe('Accept a root that is already public.'),
          })
          .check(eitherOf('root', 'rootId')),
        response: { 201: z.object({ token: z.string(), rootId: z.string(), expiresAt: Instant }) },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await mintEmbedToken(deps, actor, body)),
  );
};
