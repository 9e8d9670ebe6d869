import multipart, { type Multipart, type MultipartFile } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../errors';

export interface FileForm {
  fileName: string;
  content: AsyncIterable<Uint8Array>;
  /** The text fields. Call it after reading `content`, since some may follow the file. */
  fields(): Promise<Record<string, string>>;
}

export async function addMultipart(api: FastifyInstance): Promise<void> {
  await api.register(multipart, {
    // The parser cuts a file short at its limit without an error, so each operation sets its own.
    limits: { fileSize: Number.POSITIVE_INFINITY, fieldSize: 1024 * 1024, parts: 16 },
    // Otherwise a backslash, which a name may contain, would be taken to end a folder.
    preservePath: true,
  });
  // A client that is refused midway may not read the reply until it has sent the rest.
  api.addHook('onError', async (request) => {
    if (request.isMultipart()) request.raw.unpipe().resume();
  });
}

/** Reads a form with one file part named `file`, without holding the file in memory. */
export async function readFileForm(request: FastifyRequest): Promise<FileForm> {
  if (!request.isMultipart()) {
    throw new Refusal('invalid_input', 'Send the file as multipart/form-data.');
  }
  const parts = blameRequest<Multipart>(request.parts());
  const fields = new Map<string, string>();

  async function nextFile(): Promise<MultipartFile | undefined> {
    for (let part = await parts.next(); !part.done; part = await parts.next()) {
      if (part.value.type === 'file') return part.value;
      fields.set(part.value.fieldname, String(part.value.value));
    }
  }

  const part = await nextFile();
  if (part?.fieldname !== 'file') {
    throw new Refusal('invalid_input', 'The form needs a file part named "file".');
  }
  return {
    // Browsers send a quotation mark as %22.
    fileName: (part.filename ?? '').replaceAll('%22', '"'),
    content: blameRequest(part.file),
    async fields() {
      if (await nextFile()) throw new Refusal('invalid_input', 'Send one file in each request.');
      return Object.fromEntries(fields);
    },
  };
}

/** A form that is malformed or broken off is the client's fault, not the server's. */
async function* blameRequest<Item>(source: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* source;
  } catch (error) {
    throw new Refusal('invalid_input', `The form cannot be read: ${(error as Error).message}`);
  }
}
