import type { TrafficBucket } from '@stowage/api-client';
import type { AnalyticsMessages } from '../messages';
import { METRICS, type TrafficMetric } from '../series/metrics';
import type { Unit } from '../series/units';

export type MemoryUnit = Extract<Unit, 'percent' | 'bytes'>;

export interface Line {
  name: string;
  color: string;
  of(bucket: TrafficBucket): number;
}

export interface Plot {
  title: string;
  unit: Unit;
  lines: Line[];
}

const FIRST_COLOR = 'var(--stw-accent)';
const SECOND_COLOR = 'var(--stw-success)';

/** What the chart draws for a metric. */
export function plotOf(
  metric: TrafficMetric,
  memoryUnit: MemoryUnit,
  messages: AnalyticsMessages,
): Plot {
  const title = messages.metrics[metric];
  const { unit, of } = METRICS[metric];

  if (metric === 'traffic') {
    const lines: Line[] = [
      { name: messages.outgoing, color: FIRST_COLOR, of: ({ outgoing }) => outgoing },
      { name: messages.incoming, color: SECOND_COLOR, of: ({ incoming }) => incoming },
    ];
    return { title, unit, lines };
  }
  if (metric === 'memory' && memoryUnit === 'percent') {
    return {
      title,
      unit: 'percent',
      lines: [{ name: title, color: FIRST_COLOR, of: memoryShare }],
    };
  }
  return { title, unit, lines: [{ name: title, color: FIRST_COLOR, of }] };
}

function memoryShare({ memoryUsage, maxMemory }: TrafficBucket): number {
  return maxMemory > 0 ? (100 * memoryUsage) / maxMemory : 0;
}
