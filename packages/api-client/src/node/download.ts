import { createHash, type Hash } from 'node:crypto';
import { constants, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { InventoryRow } from '../files/copying';
import { failure, type Result } from '../result';
import { ALWAYS_READ, etagOf, hashFile } from './hashing';
import { isLocalFault, type Run, refusal } from './run';

export type RemoteEntry = Omit<InventoryRow, 'private'>;

const { O_APPEND, O_CREAT, O_NOFOLLOW = 0, O_WRONLY } = constants;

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
  const location = partialOf(file, folder);
  rmSync(location, { force: true });
  writeFileSync(location, bytes, { flag: 'wx', mode });
  if (file.modifiedAt) utimesSync(location, new Date(), file.modifiedAt);
  return location;
}

function partialOf({ etag, path }: RemoteEntry, folder: string): string {
  const id = createHash('sha256').update(`${etag} ${path}`).digest('hex').slice(0, 24);
  return join(folder, `.stowage-${id}.part`);
}

/**
 * Fetches a version into a hidden file in a folder, going on from what an earlier run left there.
 * Gives that file's location once it has the right hash and the file's own date.
 */
export async function download(run: Run, file: RemoteEntry, folder: string, mode?: number) {
  const location = partialOf(file, folder);
  const handle = await open(location, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW, mode);
  try {
    const isResumed = (await handle.stat()).size > 0;
    const fetchIsRight = async () =>
      etagOf(await run.call(() => fetchRest(run, file, handle, location))) === file.etag;
    let isRight = await fetchIsRight();
    if (!isRight && isResumed) isRight = await handle.truncate().then(fetchIsRight);
    if (!isRight) {
      await rm(location);
      throw refusal('stale_etag', 'It has changed on the server, or was damaged on the way.');
    }
    // A large file is later taken on trust by its date, so its bytes must outlast a power cut.
    if (file.size > ALWAYS_READ) await handle.sync();
    if (file.modifiedAt) await handle.utimes(new Date(), file.modifiedAt);
    return location;
  } finally {
    await handle.close();
  }
}

async function fetchRest(
  run: Run,
  file: RemoteEntry,
  handle: FileHandle,
  location: string,
): Promise<Result<Hash>> {
  const { signal } = run.options;
  let { size } = await handle.stat();
  const hash = size > 0 ? await hashFile({ location, size }) : createHash('sha256');
  if (size >= file.size) return { ok: true, status: 200, data: hash };

  const reply = await run.client.files.stream({ uuid: file.uuid, start: size }, { signal });
  if (!reply.ok) return reply;
  try {
    for await (const chunk of reply.data as unknown as AsyncIterable<Uint8Array>) {
      signal?.throwIfAborted();
      hash.update(chunk);
      await handle.appendFile(chunk);
      size += chunk.length;
      run.advance(file, Math.min(size, file.size));
    }
  } catch (error) {
    if (isLocalFault(error) || signal?.aborted) throw error;
    return failure('network', `The connection to ${run.client.options.baseUrl} was cut.`);
  }
  return { ...reply, data: hash };
}
