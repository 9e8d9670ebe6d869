import type { TrafficSeries } from '@stowage/api-client';
import { type CdnQueryResult, useCdnQuery } from '@stowage/react-core';
import { DEFAULT_RANGE, resolveRange, type TrafficRange } from '../range/range';
import { refreshInterval } from './refreshing';

/**
 * A period's totals and buckets, cut in the viewer's time zone and refreshed every 10 seconds.
 * Callers with the same range share one request.
 */
export function useTraffic(range: TrafficRange = DEFAULT_RANGE): CdnQueryResult<TrafficSeries> {
  return useCdnQuery(
    ['traffic', 'series', range],
    (client, options) => client.traffic.series(resolveRange(range), options),
    { refetchInterval: refreshInterval, meta: { logAs: 'Error fetching traffic logs' } },
  );
}
