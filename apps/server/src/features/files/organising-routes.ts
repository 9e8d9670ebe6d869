import { z } from 'zod';
import type { Routes } from '../../http/api';
import { eitherOf, Path, Uuid } from '../../http/fields';
import { listExceptions, setAccess } from './access';
import { duplicate } from './duplicate';
import { promoteVersion } from './history';
import { moveByUuid, moveFolder, rename } from './move';
import { Access, EntryBody, FileEntryBody, Target } from './schemas';

export const organisingRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/movesingle',
    {
      schema: {
        operationId: 'moveFile',
        summary: 'Rename or move a file',
        description: 'One version of several becomes a file of its own. Needs `files:write`.',
        body: Target.extend({ newPath: Path }),
        response: { 200: EntryBody },
      },
    },
    ({ actor, body }) => moveByUuid(deps, actor, body),
  );

  api.post(
    '/cdn/storage/renamefolder',
    {
      schema: {
        operationId: 'moveFolder',
        summary: 'Rename or move a folder',
        description: 'It keeps its id. Needs `files:write`.',
        body: z.object({ oldPath: Path, newPath: Path }),
        response: { 200: EntryBody },
      },
    },
    ({ actor, body }) => moveFolder(deps, actor, body),
  );

  api.post(
    '/cdn/storage/rename',
    {
      schema: {
        operationId: 'renameEntry',
        summary: 'Rename a file or a folder, wherever it is now',
        description: 'Needs `files:write`.',
        body: Target.extend({ name: Path }),
        response: { 200: EntryBody },
      },
    },
    ({ actor, body }) => rename(deps, actor, body),
  );

  api.post(
    '/cdn/storage/duplicate',
    {
      config: { creates: true },
      schema: {
        operationId: 'duplicateFile',
        summary: 'Copy a version to a new file beside it',
        description: 'The copy counts against the quota. Needs `files:read` and `files:write`.',
        body: z.object({ uuid: Uuid }),
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, body }) => duplicate(deps, actor, body.uuid),
  );

  api.post(
    '/cdn/storage/access',
    {
      schema: {
        operationId: 'setAccess',
        summary: 'Make a file or folder public or private',
        description: 'The nearest access that is set decides. Needs `files:publish`.',
        body: z
          .object({
            uuid: Uuid.optional(),
            path: Path.optional(),
            access: Access,
            clearExceptions: z
              .boolean()
              .default(false)
              .describe('Has whatever is set public below a folder follow that folder again.'),
          })
          .check(eitherOf('uuid', 'path')),
        response: { 200: EntryBody },
      },
    },
    ({ actor, body }) => setAccess(deps, actor, body),
  );

  api.get(
    '/cdn/storage/exceptions',
    {
      schema: {
        operationId: 'listAccessExceptions',
        summary: 'What is set public below a folder: how many, and the first 20',
        description: 'These stay public when the folder turns private. Needs `files:read`.',
        querystring: z.object({ uuid: Uuid }),
        response: { 200: z.object({ entries: z.array(EntryBody), total: z.int() }) },
      },
    },
    ({ actor, query }) => listExceptions(deps, actor, query.uuid),
  );

  api.post(
    '/cdn/storage/promote',
    {
      config: { creates: true },
      schema: {
        operationId: 'promoteVersion',
        summary: 'Make an old version the newest, by copying it',
        description: 'Needs `files:read` and `files:write`.',
        body: z.object({ uuid: Uuid }),
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, body }) => promoteVersion(deps, actor, body.uuid),
  );
};
