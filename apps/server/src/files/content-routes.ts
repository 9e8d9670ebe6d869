import { z } from 'zod';
import type { Routes } from '../http/api';
import { readFileForm } from '../http/multipart';
import {
  createEntry,
  MAX_TEXT_SIZE,
  minifyText,
  overwrite,
  readContent,
  saveAsNew,
} from './editing';
import { EntryBody, FileEntryBody, Kind, Path, Uuid } from './schemas';
import { uploadFile } from './upload';

/** JSON can take six bytes for one, as in `\u0001`. The limit on the content itself is exact. */
const bodyLimit = 6 * MAX_TEXT_SIZE + 64 * 1024;

const VersionNumber = z.union([z.number(), z.string()]).transform(Number).pipe(z.int32().min(1));

const UploadForm = z.object({
  file: z.file(),
  path: Path.optional().describe('The folder to put it in. The top by default.'),
  filename: z.string().optional().describe("In place of the file part's own name."),
  keepBoth: z.enum(['true', 'false']).optional().describe('Number the name if it is taken.'),
});

export const contentRoutes: Routes = (api, deps) => {
  for (const [url, caller, summary] of [
    ['/cdn/storage/upload', 'actor', 'Upload a file'],
    ['/cdn/upload', 'uploader', "Add a file below an upload key's folder"],
  ] as const) {
    api.post(
      url,
      {
        config: { caller, form: UploadForm },
        schema: { summary, response: { 200: FileEntryBody } },
      },
      async (request) => uploadFile(deps, request.actor, await readFileForm(request)),
    );
  }

  api.post(
    '/cdn/storage/createfile',
    {
      schema: {
        summary: 'Create an empty file or folder',
        body: z.object({
          path: Path,
          kind: Kind.optional().describe('Without it, a name with no dot is a folder.'),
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
        summary: "A version's entry and content",
        body: z.object({ uuid: Uuid }),
        response: { 200: FileEntryBody.extend({ data: z.string().describe('In base64.') }) },
      },
    },
    ({ actor, body }) => readContent(deps, actor, body.uuid),
  );

  api.put(
    '/cdn/storage/overwrite',
    {
      bodyLimit,
      schema: {
        summary: "Replace one version's content",
        body: z.object({
          path: Path,
          content: z.string(),
          version: VersionNumber,
          etag: z.string().optional().describe('Refuse with 412 unless the version still has it.'),
        }),
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, body }) => overwrite(deps, actor, body),
  );

  api.post(
    '/cdn/storage/saveasnew',
    {
      bodyLimit,
      schema: {
        summary: 'Save text as a new version or, without versions, as a copy',
        body: z.object({ path: Path, content: z.string() }),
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
        summary: 'Minify a script or a stylesheet, without saving it',
        body: z.object({ value: z.string(), mode: z.enum(['css', 'js']) }),
        response: { 200: z.object({ minified: z.string() }) },
      },
    },
    ({ actor, body }) => minifyText(actor, body),
  );
};
