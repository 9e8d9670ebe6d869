import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, Path } from '../../http/fields';
import { purgeByUuid, purgeFolder } from './purge';
import { restoreByUuid, restoreFolder } from './restore';
import { RestoredBody, RestoreOptions, Target } from './schemas';
import { trashByUuid, trashFolder } from './trash';

const Folder = z.object({ path: Path.min(1) });

export const trashRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/delete',
    {
      schema: {
        operationId: 'trashFile',
        summary: 'Move a file to the trash',
        description: 'It still counts against the quota. Needs `files:delete`.',
        body: Target,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(trashByUuid(deps, actor, body)),
  );

  api.post(
    '/cdn/storage/deletefolder',
    {
      schema: {
        operationId: 'trashFolder',
        summary: 'Move a folder to the trash',
        description: '423 if anything in it is locked. Needs `files:delete`.',
        body: Folder,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(trashFolder(deps, actor, body.path)),
  );

  api.post(
    '/cdn/storage/restore',
    {
      schema: {
        operationId: 'restoreFile',
        summary: 'Restore a version, and those of its file that were deleted with it',
        description: '409 if another file has taken its path. Needs `files:delete`.',
        body: Target.extend(RestoreOptions.shape),
        response: { 200: RestoredBody },
      },
    },
    ({ actor, body }) => restoreByUuid(deps, actor, body),
  );

  api.post(
    '/cdn/storage/restorefolder',
    {
      schema: {
        operationId: 'restoreFolder',
        summary: 'Undo the newest delete at or below a path',
        description: 'With `everything`, earlier deletes too. Needs `files:delete`.',
        body: Folder.extend(RestoreOptions.shape),
        response: { 200: RestoredBody },
      },
    },
    ({ actor, body }) => restoreFolder(deps, actor, body),
  );

  api.post(
    '/cdn/storage/permanentdelete',
    {
      schema: {
        operationId: 'purgeFile',
        summary: 'Delete a trashed file for good',
        description: 'Needs `files:purge`.',
        body: Target,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(purgeByUuid(deps, actor, body)),
  );

  api.post(
    '/cdn/storage/permanentdeletefolder',
    {
      schema: {
        operationId: 'purgeFolder',
        summary: 'Empty the trash at and below a path',
        description: 'Needs `files:purge`.',
        body: Folder,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(purgeFolder(deps, actor, body.path)),
  );
};
