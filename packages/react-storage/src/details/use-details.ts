import type { CallOptions, CdnClient, Entry, Result } from '@stowage/api-client';
import { useCdnQuery } from '@stowage/react-core';
import { useState } from 'react';

/** A signed URL lasts half an hour at least. */
const RENEWAL_INTERVAL = 10 * 60_000;

const NEWEST = 'newest';

/** An entry as it is now. A file that was shown at its newest version moves on to each newer one. */
export function useDetails(listed: Entry) {
  const { data, error, refetch } = useCdnQuery(
    ['files', 'details', listed.uuid],
    (client, options) => lookUp(client, listed, options),
    { refetchInterval: RENEWAL_INTERVAL, gcTime: 0 },
  );
  const versions = data?.filter((entry) => entry.kind === 'file');

  const [shown, setShown] = useState<string>();
  const show = ({ uuid }: Entry) => setShown(uuid === data?.[0]?.uuid ? NEWEST : uuid);
  if (data && !shown) show(listed);

  const current = data?.find(({ uuid }) => uuid === shown) ?? data?.[0];
  return {
    entry: current ?? listed,
    versions,
    // What is already shown stays through a failed refresh, unless it has gone.
    error: data && error?.status !== 404 ? null : error,
    refetch,
    show,
    showNewest: () => setShown(NEWEST),
  };
}

/** A file's versions, newest first, or the one folder. */
async function lookUp(
  { files }: CdnClient,
  { kind, uuid }: Entry,
  options: CallOptions,
): Promise<Result<Entry[]>> {
  if (kind === 'file') return files.versions(uuid, options);
  const found = await files.get({ uuid }, options);
  return found.ok ? { ...found, data: [found.data] } : found;
}
