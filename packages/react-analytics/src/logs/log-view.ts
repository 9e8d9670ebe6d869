import type { LogQuery } from '@stowage/api-client';
import { resolveRange, type TrafficRange } from '../range/range';

export const SORTS = {
  newest: { sort: 'date', order: 'desc' },
  oldest: { sort: 'date', order: 'asc' },
  largest: { sort: 'sent', order: 'desc' },
  smallest: { sort: 'sent', order: 'asc' },
} as const;

export const FILTERS = ['all', 'image', 'file', 'upload'] as const;

type LogSort = keyof typeof SORTS;

export const SORT_NAMES = Object.keys(SORTS) as LogSort[];

/** Which rows the log shows, and in what order. */
export interface LogView {
  range: TrafficRange;
  sort: LogSort;
  filter: (typeof FILTERS)[number];
  search: string;
}

/** What to ask the server for. Every page of one reading must use the same, or the range moves. */
export function toLogQuery({ range, sort, filter, search }: LogView): LogQuery {
  return {
    ...resolveRange(range),
    ...SORTS[sort],
    kind: filter === 'all' ? undefined : filter,
    search: search || undefined,
  };
}
