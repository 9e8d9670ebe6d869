import { z } from 'zod';
import type { Routes } from '../../http/api';
import { stoppingSignalOf } from '../../http/listen';
import { readFileForm } from '../../http/multipart';
import { FileEntryBody } from '../files/schemas';
import { UploadFields } from './destinations';
import { uploadFile } from './upload';

const UploadForm = UploadFields.extend({ file: z.file() });

export const formRoutes: Routes = (api, deps) => {
  for (const [url, caller, summary] of [
    ['/cdn/storage/upload', 'actor', 'Upload a file'],
    ['/cdn/upload', 'uploader', "Add a file below an upload key's folder"],
  ] as const) {
    api.post(
      url,
      {
        config: { caller, form: UploadForm, creates: true },
        schema: { summary, response: { 200: FileEntryBody } },
      },
      async (request) =>
        uploadFile(deps, request.actor, await readFileForm(request), stoppingSignalOf(request.raw)),
    );
  }
};
