import type { ListFilters, ListQuery } from '@stowage/api-client';

/** Which rows a listing has. */
export type Scope = Required<Pick<ListQuery, 'path' | 'search' | 'trash' | 'stacked'>> &
  ListFilters;

export function hasFilters({ tag, type, status, meta }: ListFilters): boolean {
  return Boolean(tag?.length || type?.length || status || Object.keys(meta ?? {}).length);
}

/** Whether a listing's rows come from all that lies below its folder. */
export function isDeep(listing: ListQuery): boolean {
  return Boolean(listing.search) || hasFilters(listing);
}

/** The order of a listing's rows. Folders come first in any. */
export type Sorting = Required<Pick<ListQuery, 'sort' | 'order'>>;

export type FileView = 'list' | 'grid';

/** What the user has changed of the columns, by their ids. */
export type ColumnLayout = Readonly<Record<string, { width?: number; hidden?: boolean }>>;
