import type { TrafficBucket } from '@stowage/api-client';
import type { AnalyticsMessages } from '../messages';
import { METRICS, type TrafficMetric } from '../series/metrics';
import type { Unit } from '../series/units';

export type MemoryUnit = Extract<Unit, 'percent' | 'bytes'>;

export interface Line {
  name: string;
  color: string;
  /** An SVG dash pattern. Solid without one. */
  dashes?: string;
  of(bucket: TrafficBucket): number;
}

export interface Plot {
  title: string;
  unit: Unit;
  lines: Line[];
}

const FIRST = { color: 'var(--stw-accent)' };
/** Neutral and dashed, so that it differs from any accent, and without colour vision. */
const SECOND = { color: 'var(--stw-text-muted)', dashes: '4 3' };

/** What the chart draws for a metric. */
export function plotOf(
  metric: TrafficMetric,
  memoryUnit: MemoryUnit,
  messages: Pick<AnalyticsMessages, 'metrics' | 'outgoing' | 'incoming'>,
): Plot {
  const title = messages.metrics[metric];
  const { unit, of } = METRICS[metric];

  if (metric === 'traffic') {
    const lines: Line[] = [
      { name: messages.outgoing, ...FIRST, of: ({ outgoing }) => outgoing },
      { name: messages.incoming, ...SECOND, of: ({ incoming }) => incoming },
    ];
    return { title, unit, lines };
  }
  if (metric === 'memory' && memoryUnit === 'percent') {
    return { title, unit: 'percent', lines: [{ name: title, ...FIRST, of: memoryShare }] };
  }
  return { title, unit, lines: [{ name: title, ...FIRST, of }] };
}

function memoryShare({ memoryUsage, maxMemory }: TrafficBucket): number {
  return maxMemory > 0 ? (100 * memoryUsage) / maxMemory : 0;
}
