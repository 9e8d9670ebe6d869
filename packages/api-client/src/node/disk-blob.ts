import { open } from 'node:fs/promises';
import { ReadableStream as WebStream } from 'node:stream/web';
import type { LocalFile } from './local-tree';

const CHUNK_SIZE = 1024 * 1024;

/**
 * A file, or a part of it, that is read only as it is sent. Node's own `openAsBlob` takes a file's
 * size modulo 4 GiB. This one serves as a request's body, and not as a part of a form.
 */
export class DiskBlob extends Blob {
  constructor(
    private readonly file: LocalFile,
    private readonly start = 0,
    private readonly end = file.size,
  ) {
    super();
  }

  override get size(): number {
    return this.end - this.start;
  }

  override slice(start = 0, end = this.size): Blob {
    return new DiskBlob(this.file, this.start + start, Math.min(this.end, this.start + end));
  }

  override stream() {
    return WebStream.from(this.#chunks()) as ReturnType<Blob['stream']>;
  }

  override arrayBuffer(): Promise<ArrayBuffer> {
    return new Response(this.stream()).arrayBuffer();
  }

  async *#chunks(): AsyncGenerator<Uint8Array> {
    for (let at = this.start; at < this.end; at += CHUNK_SIZE)
      yield await readChunk(this.file, at, Math.min(CHUNK_SIZE, this.end - at));
  }
}

/** Opens the file anew, since a request that fails may leave its body's stream open for ever. */
async function readChunk(file: LocalFile, position: number, length: number): Promise<Uint8Array> {
  const handle = await open(file.location);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafeSlow(length), { position });
    // A file that is being written must not be stored as a mix of its old and its new bytes.
    const { size, mtime } = await handle.stat();
    const isSame = size === file.size && mtime.getTime() === file.modifiedAt.getTime();
    if (isSame && bytesRead === length) return buffer;
    throw new Error(`${file.location} has changed.`);
  } finally {
    await handle.close();
  }
}
