import { BATCH_LIMITS } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Routes } from '../../http/api';
import { closedSignalOf } from '../../http/closed-signal';
import { eitherOf, Path, parameter, Uuid } from '../../http/fields';
import {
  createEntry,
  MAX_TEXT_SIZE,
  minifyText,
  overwrite,
  readContent,
  saveAsNew,
} from './editing';
import { EntryBody, FileEntryBody, Kind, Parent } from './schemas';
import { openStoredBytes } from './stored-bytes';

/** JSON can take six bytes for one, as in `\u0001`. The limit on the content itself is exact. */
const bodyLimit = 6 * MAX_TEXT_SIZE + 64 * 1024;

const VersionNumber = z.union([z.number(), z.string()]).transform(Number).pipe(z.int32().min(1));

const Saving = z.object({
  uuid: Uuid.optional().describe('The version that was edited, wherever it is now.'),
  path: Path.optional().describe('In place of `uuid`.'),
  content: z.string(),
});

export const contentRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/createfile',
    {
      config: { creates: true },
      schema: {
        operationId: 'createEntry',
        summary: 'Create an empty file or folder',
        description: 'Missing folders on the way are created. Needs `files:write`.',
        body: z.object({
          path: Path,
          parent: Parent,
          kind: Kind.optional().describe('Without it, a name with no dot is a folder.'),
          private: z.boolean().optional().describe('Sets it private from the start.'),
        }),
        response: { 201: EntryBody },
      },
    },
    async ({ actor, body }, reply) => reply.status(201).send(await createEntry(deps, actor, body)),
  );

  api.post(
    '/cdn/storage/get',
    {
      schema: {
        operationId: 'readFile',
        summary: "A version's entry and content",
        description: 'Needs `files:read`.',
        body: z.object({ uuid: Uuid }),
        response: { 200: FileEntryBody.extend({ data: z.string().describe('In base64.') }) },
      },
    },
    ({ actor, body }) => readContent(deps, actor, body.uuid),
  );

  api.get(
    '/cdn/storage/bytes',
    {
      // Fastify would answer HEAD by reading all of them.
      exposeHeadRoute: false,
      schema: {
        operationId: 'streamFile',
        summary: "A version's stored bytes, of any size, and from the trash too",
        description: 'Needs `files:read` and, in the trash, `files:delete`.',
        querystring: z.object({
          uuid: z
            .union([Uuid, z.array(Uuid).max(BATCH_LIMITS.files)])
            .describe('It may repeat. The versions then come one after another.'),
          start: parameter(z.coerce.number().int().min(0).default(0)).describe(
            'Bytes to skip of the first.',
          ),
        }),
      },
    },
    async ({ actor, query: { uuid, start } }, reply) => {
      const uuids = [uuid].flat();
      const { length, content } = await openStoredBytes(deps, actor, { uuids, start });
      return reply
        .type('application/octet-stream')
        .headers({ 'content-disposition': 'attachment', 'content-length': length })
        .send(content);
    },
  );

  api.put(
    '/cdn/storage/overwrite',
    {
      bodyLimit,
      schema: {
        operationId: 'overwriteFile',
        summary: "Replace one version's content",
        description: 'The version keeps its uuid. Needs `files:write`.',
        body: Saving.extend({
          version: VersionNumber.optional().describe('Needed with `path`.'),
          etag: z.string().optional().describe('Refuse with 412 unless the version still has it.'),
        })
          .check(eitherOf('uuid', 'path'))
          .refine(({ uuid, version }) => uuid || version, {
            path: ['version'],
            error: 'Must come with path',
          }),
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, body }) => overwrite(deps, actor, body),
  );

  api.post(
    '/cdn/storage/saveasnew',
    {
      config: { creates: true },
      bodyLimit,
      schema: {
        operationId: 'saveAsNewVersion',
        summary: 'Save text as a new version or, without versions, as a copy',
        description: 'Needs `files:write`.',
        body: Saving.check(eitherOf('uuid', 'path')),
        response: { 201: FileEntryBody },
      },
    },
    async ({ actor, body }, reply) => reply.status(201).send(await saveAsNew(deps, actor, body)),
  );

  api.put(
    '/cdn/storage/minify',
    {
      bodyLimit,
      schema: {
        operationId: 'minify',
        summary: 'Minify a script or a stylesheet, without saving it',
        description: 'Needs `files:write`.',
        body: z.object({ value: z.string(), mode: z.enum(['css', 'js']) }),
        response: { 200: z.object({ minified: z.string() }) },
      },
    },
    ({ actor, body }, reply) => minifyText(actor, body, closedSignalOf(reply.raw)),
  );
};
