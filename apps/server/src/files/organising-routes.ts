import { z } from 'zod';
import type { Routes } from '../http/api';
import { setAccess } from './access';
import { duplicate } from './duplicate';
import { promoteVersion } from './history';
import { moveByUuid, moveFolder } from './move';
import { Access, EntryBody, FileEntryBody, Path, Target, Uuid } from './schemas';

export const organisingRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/movesingle',
    {
      schema: {
        summary: 'Rename or move a file',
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
        summary: 'Rename or move a folder',
        body: z.object({ oldPath: Path, newPath: Path }),
        response: { 200: EntryBody },
      },
    },
    ({ actor, body }) => moveFolder(deps, actor, body),
  );

  api.post(
    '/cdn/storage/duplicate',
    {
      schema: {
        summary: 'Copy a version to a new file beside it',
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
        summary: 'Make a file or folder public or private',
        body: z.object({ path: Path, access: Access }),
        response: { 200: EntryBody },
      },
    },
    ({ actor, body }) => setAccess(deps, actor, body),
  );

  api.post(
    '/cdn/storage/promote',
    {
      schema: {
        summary: 'Make an old version the newest, by copying it',
        body: z.object({ uuid: Uuid }),
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, body }) => promoteVersion(deps, actor, body.uuid),
  );
};
