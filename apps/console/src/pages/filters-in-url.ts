import { STATUSES } from '@stowage/api-client/rules';
import type { ListFilters } from '@stowage/react-storage';

export function filtersIn(query: URLSearchParams): ListFilters {
  const tags = query.getAll('tag').filter(Boolean);
  return {
    tag: tags.length > 0 ? tags : undefined,
    type: query.get('type') || undefined,
    status: STATUSES.find((status) => status === query.get('status')),
  };
}

export function withFilters(query: URLSearchParams, filters: ListFilters): URLSearchParams {
  const next = new URLSearchParams(query);
  for (const name of ['tag', 'type', 'status'] as const) {
    next.delete(name);
    for (const value of [filters[name] ?? []].flat()) next.append(name, value);
  }
  return next;
}
