import type { CdnQueryResult } from '@stowage/react-core';

/** How often, in milliseconds, what is on show is asked for again. */
export const REFRESH_PERIOD = 10_000;

const ACCESS_ENDED = [401, 403, 404];

type QueryState = Pick<CdnQueryResult<unknown>, 'data' | 'error'>;

/** The error to show in place of the data. A failed refresh is ignored, unless access has ended. */
export function blockingError({ data, error }: QueryState): QueryState['error'] {
  return error && (!data || ACCESS_ENDED.includes(error.status)) ? error : null;
}

/** react-query's `refetchInterval`. An error on show waits for Try again. */
export function refreshInterval({ state }: { state: QueryState }): number | false {
  return blockingError(state) ? false : REFRESH_PERIOD;
}
