import { z } from 'zod';
import type { Routes } from '../../http/api';
import { closedSignalOf } from '../../http/closed-signal';
import { eitherOf, Path, Uuid } from '../../http/fields';
import { signUrl } from './access';
import { getEntry } from './entries';
import { listVersions } from './history';
import { InventoryRow, listInventory } from './inventory';
import { listEntries } from './listing';
import { CanInside, EntryBody, FileEntryBody, FolderEntryBody, ListQuery, Parent } from './schemas';
import { findTakenPaths } from './taken-paths';
import { listEverything } from './whole-list';

const Entries = z.array(EntryBody);

const Below = z.object({ path: Path.default('/').describe('Lists only what lies below it.') });

const JSON_TYPE = 'application/json; charset=utf-8';

export const browsingRoutes: Routes = (api, deps) => {
  api.get(
    '/cdn/storage/list',
    {
      // Its entries are built field by field, and parsing them again took an eighth of its time.
      serializerCompiler: () => JSON.stringify,
      schema: {
        operationId: 'listEntries',
        summary: "A page of one folder's children, or of a search below it",
        description:
          'A filter, such as `tag` or `meta.KEY`, also looks below it. Needs `files:read`.',
        querystring: ListQuery,
        response: {
          200: z.object({
            entries: Entries,
            total: z.int(),
            nextCursor: z.string().nullable(),
            folder: FolderEntryBody.nullable().describe('The folder at `path`. Null in the trash.'),
            can: CanInside,
            asOf: z
              .string()
              .describe(
                "For a selection of the rows that are listed now, and no later ones. Empty for a link's visitor.",
              ),
          }),
        },
      },
    },
    ({ actor, query }) => listEntries(deps, actor, query),
  );

  api.get(
    '/cdn/storage/entry',
    {
      schema: {
        operationId: 'getEntry',
        summary: "One entry, by id, uuid or path. A file's id or path gives its newest version.",
        description: 'Needs `files:read`.',
        querystring: z
          .object({ id: Uuid.optional(), uuid: Uuid.optional(), path: Path.optional() })
          .check(eitherOf('id', 'uuid', 'path')),
        response: { 200: EntryBody },
      },
    },
    ({ actor, query }) => getEntry(deps, actor, query),
  );

  for (const [url, side, operationId, summary] of [
    ['/cdn/storage/getdir/false', 'live', 'listAllEntries', 'Every version, and each empty folder'],
    ['/cdn/storage/getdirtrash', 'trash', 'listAllTrash', 'All that is in the trash'],
  ] as const) {
    const description = 'As they were at one moment, in one reply. Needs `files:read`.';
    const response = { 200: Entries };
    const schema = { operationId, summary, description, querystring: Below, response };
    api.get(url, { schema }, async ({ actor, query }, reply) => {
      const json = await listEverything(deps, actor, { ...query, side }, closedSignalOf(reply.raw));
      // It is JSON already, so the schema only describes it.
      return reply.type(JSON_TYPE).send(json as never);
    });
  }

  api.get(
    '/cdn/storage/inventory',
    {
      schema: {
        operationId: 'listInventory',
        summary: 'The paths, sizes, hashes and dates of all that lies below a folder',
        description:
          'As they were at one moment, in one reply and in no order. Needs `files:read`.',
        querystring: Below,
        response: { 200: z.array(InventoryRow) },
      },
    },
    async ({ actor, query }, reply) => {
      const json = await listInventory(deps, actor, query.path, closedSignalOf(reply.raw));
      return reply.type(JSON_TYPE).send(json as never);
    },
  );

  api.post(
    '/cdn/storage/sign',
    {
      schema: {
        operationId: 'signUrl',
        summary: 'A link to one version that expires',
        description: 'It also ends when the version is overwritten. Needs `files:read`.',
        body: z.object({ uuid: Uuid, expiresIn: z.int().min(1).describe('In seconds.') }),
        response: { 200: z.object({ url: z.string() }) },
      },
    },
    ({ actor, body }) => signUrl(deps, actor, body),
  );

  api.get(
    '/cdn/storage/versions',
    {
      schema: {
        operationId: 'listVersions',
        summary: "All versions of a version's file, newest first",
        description: 'Needs `files:read`.',
        querystring: z.object({ uuid: Uuid }),
        response: { 200: z.array(FileEntryBody) },
      },
    },
    ({ actor, query }) => listVersions(deps, actor, query.uuid),
  );

  api.post(
    '/cdn/storage/existing',
    {
      bodyLimit: 4 * 1024 * 1024,
      schema: {
        operationId: 'findTakenPaths',
        summary: 'Which of these paths are taken',
        description: 'For asking before an upload. Needs `files:read`.',
        body: z.object({ paths: z.array(Path).max(1000), parent: Parent }),
        response: { 200: z.array(z.string()) },
      },
    },
    ({ actor, body }) => findTakenPaths(deps, actor, body),
  );
};
