import multipart, { type MultipartValue } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { Refusal } from '../base/errors';
import { tap } from '../base/tap';
import type { Content } from '../blobs/lifecycle';
import { jsonText } from './fields';
import { detailsOf } from './issue-details';

const MAX_PARTS = 16;

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a form that may have more parts than most. */
    maxParts?: number;
  }
}

export interface FileForm {
  fileName: string;
  content: Content;
  /** The text fields. Call it after reading `content`, since some may follow the file. */
  fields(): Promise<Record<string, string>>;
}

export async function addMultipart(api: FastifyInstance): Promise<void> {
  await api.register(multipart, {
    // The parser cuts a file short at its limit without an error, so each operation sets its own.
    limits: { fileSize: Number.POSITIVE_INFINITY, fieldSize: 1024 * 1024 },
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
  const parts = partsOf(request);
  const fields = new Map<string, string>();

  async function nextFile(): Promise<FilePart | undefined> {
    for (let part = await parts.next(); !part.done; part = await parts.next()) {
      if (part.value.type === 'file') return part.value;
      const { fieldname, value } = part.value;
      // The parser decodes a field that is labelled as JSON.
      fields.set(fieldname, typeof value === 'string' ? value : JSON.stringify(value));
    }
  }

  const part = await nextFile();
  if (part?.fieldname !== 'file') {
    throw new Refusal('invalid_input', 'The form needs a file part named "file".');
  }
  return {
    // Browsers send a quotation mark as %22.
    fileName: part.filename.replaceAll('%22', '"'),
    content: part.file,
    async fields() {
      if (await nextFile()) throw new Refusal('invalid_input', 'Send one file in each request.');
      return Object.fromEntries(fields);
    },
  };
}

export interface BatchForm<Data> {
  data: Data;
  /** Each file whole, read only when it is asked for. */
  contents: AsyncIterable<Buffer>;
}

/** Reads a form with JSON in its first field, `data`, and then small files. */
export async function readBatchForm<Data>(
  request: FastifyRequest,
  schema: z.ZodType<Data>,
  maxFileSize: number,
): Promise<BatchForm<Data>> {
  const misshapen = () =>
    new Refusal('invalid_input', 'The form needs the field "data", and after it only files.');
  const tooLarge = () =>
    new Refusal('too_large', `Each of these files can have at most ${maxFileSize} bytes.`);
  const parts = partsOf(request);
  const { value: first } = await parts.next();
  if (first?.type !== 'field' || first.fieldname !== 'data') throw misshapen();

  async function* contents() {
    for await (const part of parts) {
      if (part.type !== 'file') throw misshapen();
      yield await readWhole(part.file, maxFileSize, tooLarge);
    }
  }
  return { data: parseData(schema, first.value), contents: contents() };
}

const MAX_PICTURE_SIZE = 10 * 1024 * 1024;

export interface DataForm<Data> {
  data: Data;
  picture?: Buffer;
}

/** Reads a form with JSON in its `data` field, and perhaps a picture. */
export async function readDataForm<Data>(
  request: FastifyRequest,
  schema: z.ZodType<Data>,
  field: string,
): Promise<DataForm<Data>> {
  let data: unknown = '{}';
  let picture: Buffer | undefined;
  for await (const part of partsOf(request)) {
    if (part.type === 'field') {
      if (part.fieldname === 'data') data = part.value;
    } else if (part.fieldname === field) {
      const tooLarge = () =>
        new Refusal('too_large', 'A picture can have at most 10 MB.', {
          field,
          details: { reason: 'too_many_bytes', value: MAX_PICTURE_SIZE },
        });
      picture = await readWhole(part.file, MAX_PICTURE_SIZE, tooLarge);
    } else {
      throw new Refusal('invalid_input', `The only file that this form takes is "${field}".`);
    }
  }
  return { data: parseData(schema, data), picture };
}

function parseData<Data>(schema: z.ZodType<Data>, data: unknown): Data {
  const parsed = jsonText(schema).safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Refusal('invalid_input', `${issue?.path.join('.') || 'data'}: ${issue?.message}`, {
    field: issue?.path[0]?.toString(),
    details: issue && detailsOf(issue),
  });
}

async function readWhole(content: Content, maxSize: number, tooLarge: () => Refusal) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of content) {
    size += chunk.length;
    if (size > maxSize) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a form for its digest alone, and stops at a file of more than `maxFileSize`. */
export async function skipForm(request: FastifyRequest, maxFileSize: number): Promise<void> {
  let size = 0;
  for await (const part of partsOf(request)) {
    if (part.type === 'field') continue;
    for await (const chunk of part.file) {
      size += chunk.length;
      if (size > Math.max(maxFileSize, MAX_PICTURE_SIZE)) return;
    }
  }
}

interface FilePart {
  type: 'file';
  fieldname: string;
  filename: string;
  file: AsyncIterable<Uint8Array>;
}

async function* partsOf(request: FastifyRequest): AsyncGenerator<MultipartValue | FilePart> {
  if (!request.isMultipart())
    throw new Refusal('invalid_input', 'Send this as multipart/form-data.');

  const { digest } = request;
  function digested(file: AsyncIterable<Uint8Array>) {
    const chunks = refuseIfMalformed(file);
    return digest ? tap(chunks, (chunk) => digest.update(chunk)) : chunks;
  }

  const limits = { parts: request.routeOptions.config.maxParts ?? MAX_PARTS };
  for await (const part of refuseIfMalformed(request.parts({ limits }))) {
    const { type, fieldname } = part;
    digest?.update(JSON.stringify([type, fieldname, type === 'file' ? part.filename : part.value]));
    yield type === 'field'
      ? part
      : { type, fieldname, filename: part.filename ?? '', file: digested(part.file) };
  }
}

/** A form that is malformed or broken off is the client's fault, not the server's. */
async function* refuseIfMalformed<Item>(source: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* source;
  } catch (error) {
    throw new Refusal('invalid_input', `The form cannot be read: ${(error as Error).message}`);
  }
}
