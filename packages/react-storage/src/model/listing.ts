import type { ListQuery } from '@stowage/api-client';

/** Which rows a listing has. */
export type Scope = Required<Pick<ListQuery, 'path' | 'search' | 'trash' | 'stacked'>>;

/** The order of a listing's rows. Folders come first in any. */
export type Sorting = Required<Pick<ListQuery, 'sort' | 'order'>>;

export type FileView = 'list' | 'grid';

/** What the user has changed of the columns, by their ids. */
export type ColumnLayout = Readonly<Record<string, { width?: number; hidden?: boolean }>>;
