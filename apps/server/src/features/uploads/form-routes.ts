import { BATCH_LIMITS } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Routes } from '../../http/api';
import { stoppingSignalOf } from '../../http/listen';
import { readBatchForm, readFileForm } from '../../http/multipart';
import { FileEntryBody } from '../files/schemas';
import { Batch, uploadBatch } from './batch';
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

  api.post(
    '/cdn/storage/uploadmany',
    {
      config: {
        creates: true,
        maxParts: 1 + BATCH_LIMITS.files,
        form: z.object({
          data: z
            .string()
            .describe('First, JSON of `{ parent?, files: [{ path, modifiedAt? }] }`, all as text.'),
          file: z.array(z.file()).describe('Then one part for each, in that order.'),
        }),
      },
      schema: {
        operationId: 'uploadManyFiles',
        summary: 'Upload small files in one commit',
        description: `All or none of up to ${BATCH_LIMITS.files} files, of ${BATCH_LIMITS.fileSize} bytes each at most. A taken path gets a new version, and On Upload does not apply. Needs \`files:write\`.`,
        response: {
          200: z.object({
            count: z.int(),
            numbered: z
              .array(z.object({ index: z.int(), name: z.string() }))
              .describe(
                'Those of `files` that got another name, since the caller may not change the file that has theirs.',
              ),
          }),
        },
      },
    },
    async (request) =>
      uploadBatch(deps, request.actor, await readBatchForm(request, Batch, BATCH_LIMITS.fileSize)),
  );
};
