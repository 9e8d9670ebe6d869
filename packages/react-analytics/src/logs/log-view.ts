import type { LogQuery } from '@stowage/api-client';
import { useState } from 'react';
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

/** What the viewer has chosen for the log, with the search as it is typed. */
export function useLogControls() {
  return useState<Omit<LogView, 'range'>>({ sort: 'newest', filter: 'all', search: '' });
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
