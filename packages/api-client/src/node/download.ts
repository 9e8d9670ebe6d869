import { createHash, type Hash, randomBytes } from 'node:crypto';
import { constants, lstatSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { InventoryRow } from '../files/copying';
import { failure, type Result } from '../result';
import { ALWAYS_READ, etagOf, hashStart } from './hashing';
import { isLocalFault, type Run, refusal } from './run';

export type RemoteEntry = Omit<InventoryRow, 'private'>;

const { O_CREAT, O_NOFOLLOW = 0, O_RDWR } = constants;

/**
 * Fetches small files in one request, and gives the bytes of those that have the right hash. Whatever
 * has gone wrong with the others, `download` finds out.
 */
export async function fetchTogether(run: Run, files: readonly RemoteEntry[]) {
  const uuid = files.map((file) => file.uuid);
  const reply = await run.client.files.stream({ uuid }, { signal: run.options.signal });
  const all = reply.ok && (await new Response(reply.data).arrayBuffer().catch(() => null));
  let rest = new Uint8Array(all || new ArrayBuffer(0));
  return files.map(({ size, etag }) => {
    const bytes = rest.subarray(0, size);
    rest = rest.subarray(size);
    return etagOf(createHash('sha256').update(bytes)) === etag ? bytes : undefined;
  });
}

/** As `download`, for bytes that are here already. The thread pool would take several times as long. */
export function stage(bytes: Uint8Array, file: RemoteEntry, folder: string, mode?: number): string {
  const location = ownPartialIn(folder);
  writeFileSync(location, bytes, { flag: 'wx', mode });
  if (file.modifiedAt) utimesSync(location, new Date(), file.modifiedAt);
  return location;
}

/** A name that no other run uses. */
function ownPartialIn(folder: string): string {
  return join(folder, `.stowage-${randomBytes(12).toString('hex')}.part`);
}

/** The name that every run gives to this version's download, so that a later one can go on with it. */
function sharedPartialOf({ etag, path }: RemoteEntry, folder: string): string {
  const id = createHash('sha256').update(`${etag} ${path}`).digest('hex').slice(0, 24);
  return join(folder, `.stowage-${id}.part`);
}

/**
 * Fetches a version into a hidden file in a folder, going on from what an earlier run left there.
 * Gives that file's location once it has the right hash and the file's own date. Each byte is written
 * at its offset and none that belongs is cut off, so two runs at once only write the same bytes twice.
 */
export async function download(run: Run, file: RemoteEntry, folder: string, mode?: number) {
  const location = sharedPartialOf(file, folder);
  const handle = await open(location, O_RDWR | O_CREAT | O_NOFOLLOW, mode);
  try {
    const { size: held, ino } = await handle.stat();
    async function isRightFrom(size: number) {
      const received = { size, hash: await hashStart(handle, size) };
      await run.call(() => fetchRest(run, file, handle, received));
      return etagOf(received.hash) === file.etag;
    }
    const isResumed = held > 0 && held <= file.size;
    if (!((isResumed && (await isRightFrom(held))) || (await isRightFrom(0)))) {
      await rm(location, { force: true });
      throw refusal('stale_etag', 'It has changed on the server, or was damaged on the way.');
    }
    if (held > file.size) await handle.truncate(file.size);
    // A large file is later taken on trust by its date, so its bytes must outlast a power cut.
    if (file.size > ALWAYS_READ) await handle.sync();
    if (file.modifiedAt) await handle.utimes(new Date(), file.modifiedAt);

    if (lstatSync(location, { throwIfNoEntry: false })?.ino !== ino) {
      throw refusal('local_fault', 'Another run is copying it into this folder.');
    }
    const own = ownPartialIn(folder);
    renameSync(location, own);
    return own;
  } finally {
    await handle.close();
  }
}

/** Adds to `received` as it goes, so that after a cut it can be called again. */
async function fetchRest(
  run: Run,
  file: RemoteEntry,
  handle: FileHandle,
  received: { size: number; hash: Hash },
): Promise<Result<unknown>> {
  const { signal } = run.options;
  if (received.size >= file.size) return { ok: true, status: 200, data: undefined };

  const reply = await run.client.files.stream(
    { uuid: file.uuid, start: received.size },
    { signal },
  );
  if (!reply.ok) return reply;
  try {
    for await (const chunk of reply.data as unknown as AsyncIterable<Uint8Array>) {
      signal?.throwIfAborted();
      // A disk that fills up takes a part, and tells why only when it is given the rest.
      for (let at = 0; at < chunk.length; )
        at += (await handle.write(chunk, at, chunk.length - at, received.size + at)).bytesWritten;
      received.hash.update(chunk);
      received.size += chunk.length;
      run.advance(file, Math.min(received.size, file.size));
    }
  } catch (error) {
    if (isLocalFault(error) || signal?.aborted) throw error;
    return failure('network', `The connection to ${run.client.options.baseUrl} was cut.`);
  }
  return reply;
}
