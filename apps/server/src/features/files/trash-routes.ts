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
    { schema: { summary: 'Move a file to the trash', body: Target, response: { 200: Done } } },
    ({ actor, body }) => done(trashByUuid(deps, actor, body)),
  );

  api.post(
    '/cdn/storage/deletefolder',
    { schema: { summary: 'Move a folder to the trash', body: Folder, response: { 200: Done } } },
    ({ actor, body }) => done(trashFolder(deps, actor, body.path)),
  );

  api.post(
    '/cdn/storage/restore',
    {
      schema: {
        summary: 'Restore a version, and those of its file that were deleted with it',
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
        summary: 'Undo the newest delete at or below a path',
        body: Folder.extend(RestoreOptions.shape),
        response: { 200: RestoredBody },
      },
    },
    ({ actor, body }) => restoreFolder(deps, actor, body),
  );

  api.post(
    '/cdn/storage/permanentdelete',
    {
      schema: { summary: 'Delete a trashed file for good', body: Target, response: { 200: Done } },
    },
    ({ actor, body }) => done(purgeByUuid(deps, actor, body)),
  );

  api.post(
    '/cdn/storage/permanentdeletefolder',
    {
      schema: {
        summary: 'Empty the trash at and below a path',
        body: Folder,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(purgeFolder(deps, actor, body.path)),
  );
};
