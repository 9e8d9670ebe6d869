import type { S3 } from '@aws-sdk/client-s3';
import { WorkQueue } from '../base/work-queue';

const MIB = 1024 * 1024;

/** S3's limits on an upload in parts. */
const MIN_PART_SIZE = 5 * MIB;
const MAX_PARTS = 10_000;

/** One part is sent while the next fills, and that one is copied as its chunks are joined. */
const PARTS_HELD = 3;

/** An upload may hold this much without a turn, as its socket does anyway. */
const FREE_BYTES = 64 * 1024;

/** Small uploads have turns of their own, so that they don't wait for large ones from slow clients. */
const SMALL_BYTES = MIB;
export const SMALL_UPLOADS = { capacity: 256 * MIB, maxWaiting: 1024, maxWaitSeconds: 60 };
export const LARGE_UPLOADS = { capacity: 512 * MIB, maxWaiting: 128, maxWaitSeconds: 60 };

export interface Target {
  Bucket: string;
  Key: string;
}

/** Sends content of unknown length to S3, with a cap on what all uploads hold in memory together. */
export class Uploader {
  readonly #small = new WorkQueue(SMALL_UPLOADS);
  readonly #large = new WorkQueue(LARGE_UPLOADS);
  readonly #partSize: number;

  /** `patient` waits for as long as a store may take to join the parts. */
  constructor(
    private readonly clients: { writer: S3; patient: S3 },
    maxSize: number,
  ) {
    this.#partSize = Math.max(MIN_PART_SIZE, Math.ceil(maxSize / MAX_PARTS));
  }

  async put(target: Target, content: AsyncIterable<Uint8Array>): Promise<void> {
    const turn = { end() {} };
    const parts = partsOf(this.#inTurn(content, turn), this.#partSize);
    try {
      const first = [(await parts.next()).value ?? Buffer.alloc(0)];
      const isWhole = first[0]?.length !== this.#partSize;
      if (isWhole) await this.clients.writer.putObject({ ...target, Body: first[0] });
      else await this.#putInParts(target, startingWith(first, parts));
    } finally {
      turn.end();
      await parts.return(undefined);
    }
  }

  /** Takes a larger turn whenever the content outgrows the one that it has. */
  async *#inTurn(content: AsyncIterable<Uint8Array>, turn: { end(): void }) {
    let [size, allowed] = [0, FREE_BYTES];
    for await (const chunk of content) {
      size += chunk.length;
      if (size > allowed) {
        const isSmall = size <= SMALL_BYTES;
        const end = await (isSmall
          ? this.#small.enter(SMALL_BYTES)
          : this.#large.enter(PARTS_HELD * this.#partSize));
        turn.end();
        turn.end = end;
        allowed = isSmall ? SMALL_BYTES : Number.POSITIVE_INFINITY;
      }
      yield chunk;
    }
  }

  async #putInParts(target: Target, parts: AsyncIterable<Buffer>): Promise<void> {
    const { writer, patient } = this.clients;
    const upload = { ...target, UploadId: (await writer.createMultipartUpload(target)).UploadId };
    const Parts: { PartNumber: number; ETag?: string }[] = [];
    let sending: Promise<unknown> = Promise.resolve();
    try {
      for await (const Body of parts) {
        await sending;
        const PartNumber = Parts.length + 1;
        sending = writer
          .uploadPart({ ...upload, PartNumber, Body })
          .then(({ ETag }) => Parts.push({ PartNumber, ETag }));
        // Its failure is met above, once the next part has filled.
        sending.catch(() => {});
      }
      await sending;
      await patient.completeMultipartUpload({ ...upload, MultipartUpload: { Parts } });
    } catch (error) {
      // If this fails too, deleting the blob aborts it.
      await sending.finally(() => writer.abortMultipartUpload(upload)).catch(() => {});
      throw error;
    }
  }
}

/** All but the last are exactly `size` long, which some stores insist on. */
async function* partsOf(content: AsyncIterable<Uint8Array>, size: number) {
  let [held, length]: [Uint8Array[], number] = [[], 0];
  for await (let chunk of content) {
    while (length + chunk.length >= size) {
      const part = Buffer.concat([...held, chunk], size);
      chunk = chunk.subarray(size - length);
      [held, length] = [[], 0];
      yield part;
    }
    held.push(chunk);
    length += chunk.length;
  }
  if (length > 0) yield Buffer.concat(held);
}

/** Empties `first`, so that nothing holds on to it. */
async function* startingWith(first: Buffer[], rest: AsyncIterable<Buffer>) {
  yield* first.splice(0);
  yield* rest;
}
