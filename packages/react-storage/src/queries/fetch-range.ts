import type { CallOptions, CdnClient, Entry, Result } from '@stowage/api-client';
import type { FilesQuery } from './listings';

const LARGEST_PAGE = 1000;

/** The entries of a range of rows, in as few requests as the server allows. */
export async function fetchRange(
  client: CdnClient,
  query: FilesQuery,
  { first, last }: { first: number; last: number },
  options?: CallOptions,
): Promise<Result<Entry[]>> {
  const entries: Entry[] = [];
  for (let offset = first; offset <= last; offset += LARGEST_PAGE) {
    const limit = Math.min(LARGEST_PAGE, last - offset + 1);
    const result = await client.files.list({ ...query, offset, limit }, options);
    if (!result.ok) return result;
    entries.push(...result.data.entries);
  }
  return { ok: true, status: 200, data: entries };
}
