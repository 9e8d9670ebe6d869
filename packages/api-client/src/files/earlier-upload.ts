import { unwrap } from '../result';
import { joinPath } from '../rules/paths';
import { asIs, type Transport } from '../transport/transport';
import { sendTusRequest } from './tus-requests';
import { listUnfinished } from './unfinished';
import type { ResumableUpload } from './upload-request';

/** A part is hashed in memory. None of ours is larger. */
const MAX_PART_SIZE = 64 * 1024 * 1024;

/**
 * The id of an unfinished upload of this very file to this very place, as a reload leaves behind.
 * Two files can share a name, a size and a date, so every byte that the server has is compared.
 * Throws a `CdnRequestError` if the server can't be asked.
 */
export async function findEarlierUpload(
  transport: Transport,
  { file, fields, claimed }: ResumableUpload,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { call } = transport;
  const { features } = await unwrap(call('GET /config', {}, { signal }, asIs));
  // Browsers hash only on https and localhost.
  if (!features.includes('unfinishedUploads') || !fields.modifiedAt || !crypto.subtle) return;

  const unfinished = await unwrap(listUnfinished(transport, claimed, { signal }));
  const candidates = unfinished.filter(({ size }) => size === file.size);
  if (candidates.length === 0) return;
  const query = { uuid: fields.parent };
  const parent =
    query.uuid && (await unwrap(call('GET /cdn/storage/entry', { query }, { signal }, asIs)));
  const path = joinPath(parent ? parent.path : '', fields.path, fields.filename);

  for (const { id } of candidates.filter((it) => it.path === path)) {
    // This waits for the request that was cut off, whose bytes may still be on their way to disk.
    await unwrap(sendTusRequest(transport, 'HEAD', id, { signal }));
    const { metadata, hasFolder, parts } = await unwrap(
      call('GET /cdn/storage/tus/{id}/parts', { params: { id } }, { signal }, asIs),
    );
    const isAlike = (['modifiedAt', 'ifTaken', 'asIs', 'tags', 'metadata'] as const).every(
      (name) => metadata[name] === fields[name],
    );
    if (hasFolder && isAlike && (await hasParts(file, parts, signal)) && !claimed.has(id))
      return id;
  }
}

interface Part {
  start: number;
  size: number | null;
  etag: string | null;
}

async function hasParts(file: Blob, parts: readonly Part[], signal: AbortSignal) {
  for (const { start, size, etag } of parts) {
    if (!size || !etag || size > MAX_PART_SIZE || signal.aborted) return false;
    const bytes = await file.slice(start, start + size).arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
    const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
    if (!hex.startsWith(etag)) return false;
  }
  return true;
}
