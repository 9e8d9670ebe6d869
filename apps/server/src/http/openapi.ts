import swagger from '@fastify/swagger';
import { REASONS } from '@stowage/api-client/rules';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { type ErrorCode, STATUS_OF_CODE } from '../base/errors';
import type { Caller } from './authentication';
import { SESSION_COOKIE } from './cookies';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The parts of a multipart body, for the document alone: the route reads them as a stream. */
    form?: z.ZodObject;
    tag?: string;
  }
}

const ErrorBody = z
  .object({
    code: z.enum(Object.keys(STATUS_OF_CODE) as ErrorCode[]),
    message: z.string(),
    field: z.string().optional().describe('The input at fault, where there is one.'),
    details: z
      .object({
        reason: z.enum(REASONS),
        value: z.union([z.number(), z.string()]).optional().describe('A limit, or the text meant.'),
      })
      .optional()
      .describe('The cause for a program, where the code has several.'),
  })
  .meta({ id: 'Error' });

const IdempotencyHeader = z.object({
  'Idempotency-Key': z
    .string()
    .optional()
    .describe('A repeat within a day gets the first reply, and changes nothing.'),
});

const SECURITY: Record<Caller, Record<string, string[]>[]> = {
  anyone: [],
  user: [{ session: [] }],
  verified: [{ session: [] }],
  actor: [{ session: [] }, { bearer: [] }],
  uploader: [{ uploadKey: [] }],
};

/** A tag. A generated client usually has a class for each. */
export interface Topic {
  name: string;
  description: string;
}

export function tagRoutes(scope: FastifyInstance, { name }: Topic): void {
  scope.addHook('onRoute', (route) => {
    // In place, since the plugin has already made a shallow copy of a HEAD route.
    route.config = Object.assign(route.config ?? {}, { tag: name });
  });
}

/** Derives the OpenAPI document from the schemas of the routes added after this. */
export async function addOpenApi(app: FastifyInstance, tags: Topic[]): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Stowage', version: '1' },
      tags,
      components: {
        securitySchemes: {
          session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
          uploadKey: { type: 'apiKey', in: 'header', name: 'X-Upload-Key' },
          bearer: { type: 'http', scheme: 'bearer', description: 'An API key or an embed token' },
        },
      },
    },
    transform: (input) => {
      const { caller = 'actor', form, creates, tag } = input.route.config ?? {};
      const schema = {
        ...input.schema,
        // The plugin marks a HEAD route's, in case a GET has the same.
        operationId: input.schema?.operationId?.replace(/-head$/, ''),
        tags: tag ? [tag] : [],
        ...(form && { body: form, consumes: ['multipart/form-data'] }),
        ...(creates && { headers: IdempotencyHeader }),
        security: SECURITY[caller],
        response: { ...(input.schema?.response as object), default: ErrorBody },
      };
      return jsonSchemaTransform({ ...input, schema });
    },
    transformObject: (input) => withoutUnusedSchemas(jsonSchemaTransformObject(input)),
  });
}

/** The generator gives every named schema an `Input` twin, whether or not a request uses it. */
function withoutUnusedSchemas<Document extends object>(document: Document): Document {
  const { paths, components } = document as {
    paths: object;
    components: { schemas: Record<string, unknown> };
  };
  const used = new Set<string>();
  function visit(part: unknown) {
    for (const [, name = ''] of JSON.stringify(part).matchAll(/#\/components\/schemas\/(\w+)/g)) {
      if (used.has(name)) continue;
      used.add(name);
      visit(components.schemas[name]);
    }
  }
  visit(paths);
  const schemas = Object.entries(components.schemas).filter(([name]) => used.has(name));
  return { ...document, components: { ...components, schemas: Object.fromEntries(schemas) } };
}
