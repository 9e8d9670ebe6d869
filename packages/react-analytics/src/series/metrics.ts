import type { TrafficTotals } from '@stowage/api-client';
import type { Unit } from './units';

/** What a card sums up, and the chart draws. */
export type TrafficMetric =
  'memory' | 'uploads' | 'responseTime' | 'imageOperations' | 'savedBytes' | 'traffic';

export const DEFAULT_METRIC: TrafficMetric = 'traffic';

interface Measure {
  unit: Unit;
  /** Its value over a whole period, or in one bucket. */
  of(totals: TrafficTotals): number;
}

export const METRICS: Record<TrafficMetric, Measure> = {
  memory: { unit: 'bytes', of: ({ memoryUsage }) => memoryUsage },
  uploads: { unit: 'count', of: ({ uploads }) => uploads },
  responseTime: { unit: 'milliseconds', of: ({ averageTime }) => averageTime },
  imageOperations: { unit: 'count', of: ({ imageOperations }) => imageOperations },
  savedBytes: { unit: 'bytes', of: ({ savedBytes }) => savedBytes },
  traffic: { unit: 'bytes', of: ({ outgoing, incoming }) => outgoing + incoming },
};
