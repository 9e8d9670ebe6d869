import type { TimeRange } from '@stowage/api-client';

export const PRESETS = ['1h', '24h', '3d', '7d', '30d'] as const;

export type RangePreset = (typeof PRESETS)[number];

/** A period that ends now and moves with the clock, or a fixed one. */
export type TrafficRange = RangePreset | TimeRange;

export interface RangeProps {
  /** The period to show. The last 3 days by default. */
  range?: TrafficRange;
}

export const DEFAULT_RANGE: TrafficRange = '3d';

const HOUR = 3_600_000;

const HOURS_BACK: Record<RangePreset, number> = {
  '1h': 1,
  '24h': 24,
  '3d': 3 * 24,
  '7d': 7 * 24,
  '30d': 30 * 24,
};

/** So that a viewer whose clock is slow still sees the newest requests. */
const HOURS_AHEAD = 3;

/** The instants to ask the server for. */
export function resolveRange(range: TrafficRange): TimeRange {
  if (typeof range !== 'string') return range;
  const now = Date.now();
  return { from: new Date(now - HOURS_BACK[range] * HOUR), to: new Date(now + HOURS_AHEAD * HOUR) };
}
