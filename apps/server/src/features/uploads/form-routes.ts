import { z } from 'zod';
import type { Routes } from '../../http/api';
import { stoppingSignalOf } from '../../http/listen';
import { readFileForm } from '../../http/multipart';
import { FileEntryBody } from '../files/schemas';
import { UploadFields } from './destinations';
import { uploadFile } from './upload';

const UploadForm = UploadFields.extend({ file: z.file() });

const UPLOAD_ROUTES = [
  [
    '/cdn/storage/upload',
    'actor',
    {
      operationId: 'uploadFile',
      summary: 'Upload a file',
      description: 'By default a taken path gets a new version. Needs `files:write`.',
    },
  ],
  [
    '/cdn/upload',
    'uploader',
    {
      operationId: 'uploadWithKey',
      summary: "Add a file below an upload key's folder",
      description: 'A taken name gets a number.',
    },
  ],
] as const;

export const formRoutes: Routes = (api, deps) => {
  for (const [url, caller, naming] of UPLOAD_ROUTES) {
    api.post(
      url,
      {
        config: { caller, form: UploadForm, creates: true },
        schema: { ...naming, response: { 200: FileEntryBody } },
      },
      async (request) =>
        uploadFile(deps, request.actor, await readFileForm(request), stoppingSignalOf(request.raw)),
    );
  }
};
