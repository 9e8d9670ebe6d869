import { z } from 'zod';
import type { Routes } from '../../http/api';
import { closedSignalOf } from '../../http/closed-signal';
import { eitherOf, Path, Uuid } from '../../http/fields';
import { signUrl } from './access';
import { getEntry } from './entries';
import { listVersions } from './history';
import { listEntries } from './listing';
import { CanInside, EntryBody, FileEntryBody, FolderEntryBody, ListQuery, Parent } from './schemas';
import { findTakenPaths } from './taken-paths';
import { listEverything } from './whole-list';

const Entries = z.array(EntryBody);

export const browsingRoutes: Routes = (api, deps) => {
  api.get(
    '/cdn/storage/list',
    {
      schema: {
        summary: "A page of one folder's children, or of a search below it",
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
              .describe('For a selection of the rows that are listed now, and no later ones.'),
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
        summary: "One entry, by id, uuid or path. A file's id or path gives its newest version.",
        querystring: z
          .object({ id: Uuid.optional(), uuid: Uuid.optional(), path: Path.optional() })
          .check(eitherOf('id', 'uuid', 'path')),
        response: { 200: EntryBody },
      },
    },
    ({ actor, query }) => getEntry(deps, actor, query),
  );

  for (const [url, side, summary] of [
    ['/cdn/storage/getdir/false', 'live', 'Every version, and each empty folder'],
    ['/cdn/storage/getdirtrash', 'trash', 'The same, for the trash'],
  ] as const) {
    api.get(url, { schema: { summary, response: { 200: Entries } } }, async ({ actor }, reply) => {
      const json = await listEverything(deps, actor, side, closedSignalOf(reply.raw));
      // It is JSON already, so the schema only describes it.
      return reply.type('application/json; charset=utf-8').send(json as never);
    });
  }

  api.post(
    '/cdn/storage/sign',
    {
      schema: {
        summary: 'A link to one version that expires',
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
        summary: "All versions of a version's file, newest first",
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
        summary: 'Which of these paths are taken',
        body: z.object({ paths: z.array(Path).max(1000), parent: Parent }),
        response: { 200: z.array(z.string()) },
      },
    },
    ({ actor, body }) => findTakenPaths(deps, actor, body),
  );
};
