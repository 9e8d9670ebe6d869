import type { Cdn } from '@stowage/react-core';

/** The first words of the keys of the queries that a change to the files can alter. */
const NAMES = new Set<unknown>(['files', 'actor', 'workspace']);

/** Refetches what is on show about files. It cancels nothing, so a busy line can't starve a request. */
export async function refetchAfterChange({ queryClient, scope }: Cdn): Promise<void> {
  const filters = {
    queryKey: [scope],
    predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => NAMES.has(queryKey[1]),
  };
  const joining = { cancelRefetch: false };
  // A request that is under way may have been answered before the change.
  await queryClient.refetchQueries({ ...filters, fetchStatus: 'fetching' }, joining);
  await queryClient.invalidateQueries(filters, joining);
}
