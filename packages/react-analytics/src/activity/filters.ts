import type { Activity, ActivityQuery, AuditTopic, ChangeFilters } from '@stowage/api-client';
import { useMemo } from 'react';
import { resolveRange, type TrafficRange } from '../range/range';

const CHANGES = {
  writes: ['created', 'updated'],
  moves: ['moved'],
  deletes: ['trashed', 'restored', 'purged'],
  access: ['access_changed', 'locked', 'unlocked'],
  reviews: ['approved', 'rejected'],
} as const;

const ACTIONS_BY_GROUP = {
  changes: [...Object.values(CHANGES).flat(), 'annotated'],
  ...CHANGES,
  downloads: ['downloaded', 'viewed'],
} as const satisfies Record<string, readonly Activity['action'][]>;

/** Actions that are asked for together. */
export type ActivityGroup = keyof typeof ACTIONS_BY_GROUP;

export const GROUPS = Object.keys(ACTIONS_BY_GROUP) as ActivityGroup[];

/** For a group that is read from a URL. */
export function isActivityGroup(text: unknown): text is ActivityGroup {
  return GROUPS.includes(text as ActivityGroup);
}

/** Each one that is given must hold. */
export interface ActivityFilters extends ChangeFilters {
  /** `workspace` shows changes to members, settings, keys and webhooks, in place of those to files. */
  view?: 'files' | 'workspace';
  /** One of those four. It stands in for `id`, `path` and `group`, which are for files. */
  topic?: AuditTopic;
  /** One kind of action. */
  group?: ActivityGroup;
  /** When it was done. */
  range?: TrafficRange;
}

export interface FilterProps {
  filters: ActivityFilters;
  onFiltersChange(filters: ActivityFilters): void;
}

export function useActivityQuery(filters: ActivityFilters): ActivityQuery {
  // biome-ignore lint/correctness/useExhaustiveDependencies: a preset's start must hold still between renders.
  return useMemo(() => toActivityQuery(filters), [JSON.stringify(filters)]);
}

function toActivityQuery({ id, path, subject, group, range }: ActivityFilters): ActivityQuery {
  const { from, to } = range ? resolveRange(range) : {};
  return {
    ...{ id, subject, from },
    // A preset has no end, so that what happens later still shows.
    to: typeof range === 'object' ? to : undefined,
    path: path?.trim() || undefined,
    actions: group && ACTIONS_BY_GROUP[group],
  };
}
