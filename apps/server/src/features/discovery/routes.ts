import { FEATURES, PATH_LIMITS } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Id, Permission, Role } from '../../http/fields';
import { MAX_TEXT_SIZE } from '../files/editing';
import { OPTIONAL_LIMITS } from '../keys/token-request';
import { describeActor } from './usage';

const ServerConfig = z
  .object({
    cdnUrl: z.string(),
    features: z.array(z.string()),
    limits: z.object({
      maxFileSize: z.int(),
      maxTextSize: z.int(),
      maxNameLength: z.int(),
      maxPathBytes: z.int(),
      maxPathDepth: z.int(),
    }),
    registration: z.enum(['open', 'invite']),
    passwordSignIn: z.boolean(),
    sso: z
      .object({ label: z.string(), url: z.string().describe('Where a link starts it.') })
      .nullable(),
    mail: z
      .enum(['smtp', 'outbox'])
      .describe('With `outbox`, mail is printed and saved, not sent.'),
  })
  .meta({ id: 'ServerConfig' });

const ActorBody = z
  .object({
    subject: z.string(),
    workspace: Id,
    role: Role.nullable(),
    permissions: z.array(Permission),
    limits: z.object({
      quota: z.int().nullable(),
      maxFileSize: z.int(),
      allowedTypes: z.array(z.string()).nullable(),
      ...OPTIONAL_LIMITS,
    }),
    usage: z.object({
      bytes: z.int().describe('Every version below the root, in the trash too.'),
      files: z.int().optional().describe('Files and folders. Given with `maxFiles`.'),
    }),
    trash: z
      .object({ items: z.int().describe('Versions and folders.'), bytes: z.int() })
      .optional(),
    versions: z.boolean().describe('Whether saving to a taken path adds a version.'),
  })
  .meta({ id: 'Actor' });

export const discoveryRoutes: Routes = (api, deps) => {
  const { config } = deps;

  api.get(
    '/config',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'getConfig',
        summary: 'What this server offers',
        description: 'Its features, its limits and the address of delivery. Needs no credential.',
        response: { 200: ServerConfig },
      },
    },
    async () => ({
      cdnUrl: config.cdnUrl,
      features: [...FEATURES],
      limits: {
        maxFileSize: config.maxFileSize,
        maxTextSize: MAX_TEXT_SIZE,
        maxNameLength: PATH_LIMITS.nameLength,
        maxPathBytes: PATH_LIMITS.bytes,
        maxPathDepth: PATH_LIMITS.depth,
      },
      registration: config.registration,
      passwordSignIn: config.passwordSignIn,
      sso: config.oidc
        ? { label: config.oidc.label, url: `${config.publicUrl}/v1/auth/oidc/start` }
        : null,
      mail: config.smtpUrl ? ('smtp' as const) : ('outbox' as const),
    }),
  );

  api.get(
    '/openapi.json',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'getOpenApiDocument',
        summary: 'This document',
        description: 'Made from the schemas that the routes check requests against.',
        response: { 200: z.unknown() },
      },
    },
    () => api.swagger(),
  );

  api.get(
    '/actor',
    {
      schema: {
        operationId: 'getActor',
        summary: 'Who the caller is and what it may do',
        description: 'Its permissions, its limits and what it has used of them.',
        response: { 200: ActorBody },
      },
    },
    ({ actor }) => describeActor(deps, actor),
  );
};
