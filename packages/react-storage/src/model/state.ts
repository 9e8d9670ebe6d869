import {
  type Entry,
  type EntryPage,
  type FilePermission,
  joinPath,
  type ListFilters,
  type Selection,
  splitPath,
} from '@stowage/api-client';
import { type ColumnLayout, type FileView, hasFilters, type Scope, type Sorting } from './listing';
import type { StoreOptions } from './options';
import { SelectedRows } from './selection';
import type { Target } from './target';

const NO_CURSOR: Cursor = { index: -1, anchor: -1, isFetching: false };

/** The row that the keyboard is on, and the one where a range starts. Both are -1 at first. */
export interface Cursor {
  index: number;
  anchor: number;
  /** Whether the selection is still behind it, since a range's rows are on their way. */
  isFetching: boolean;
}

/** What the store is told of the server's answers, which React Query keeps. */
export interface Listed {
  firstPage?: EntryPage;
  folderUuid?: string;
  canInside?: readonly FilePermission[];
  pathNames?: readonly string[];
  /** What is known of the caller outlives its token, and the listing is the first to hear of that. */
  isSignedOut?: boolean;
}

/** Rows that have been cut or copied. */
export interface FileClipboard extends Target {
  /** What pasting does to them. */
  action: 'move' | 'copy';
}

/** What the store itself holds. Where the host gives a value too, that one counts. */
export interface Held {
  path: string;
  search: string;
  /** The search that is listed, which follows the typed one a little later. */
  appliedSearch: string;
  filters: ListFilters;
  isFilterBarOpen?: boolean;
  view: FileView;
  sorting: Sorting;
  columnLayout: ColumnLayout;
  stacked: boolean;
  /** Set while the trash is open. It has a path of its own, since its folders may exist nowhere else. */
  trash?: Pick<Scope, 'path' | 'stacked'>;
  selection: Selection;
  remembered: readonly Entry[];
  cursor: Cursor;
  details?: Entry;
  undo?: () => unknown;
  clipboard?: FileClipboard;
  listed: Listed;
  /** True while a new `Root` waits, to draw its parts together with the first rows. */
  isStarting?: boolean;
  /** Set once the code that answers keys and the pointer has loaded. */
  isInteractive?: true;
}

/** What a file browser shows. `entries`, `selection` and `count` are of the selected rows. */
export interface FileBrowserValues extends Target {
  /** The folder that is shown, in the trash too. */
  path: string;
  /** What each step of `path` is called: a folder's label, or else its name. */
  pathNames: readonly string[];
  /** The open folder outside the trash, where new files go. */
  folder: string;
  /** Its uuid, once that is known. Write by it: the path may be another folder's by then. */
  folderUuid: string | undefined;
  /** The caller's permissions on what lies in the folder that is shown, once they are known. */
  canInside: readonly FilePermission[] | undefined;
  /** The text in the search box. */
  search: string;
  /** What the rows must pass. */
  filters: ListFilters;
  /** Whether there are filters, or the user has opened their bar. */
  isFiltering: boolean;
  /** Rows or thumbnails. */
  view: FileView;
  /** The order of the rows. */
  sorting: Sorting;
  /** What the user has changed of the columns. */
  columnLayout: ColumnLayout;
  /** Whether a file's versions share one row. */
  stacked: boolean;
  /** Whether the trash is shown. */
  inTrash: boolean;
  /** How many rows the listing has, once that is known. */
  total: number | undefined;
  /** The entry whose details are open. */
  details: Entry | undefined;
  /** Takes back the last change, while that can be done. */
  undo: (() => unknown) | undefined;
  /** The rows that wait to be pasted. */
  clipboard: FileClipboard | undefined;
}

export interface Values extends FileBrowserValues, Pick<Held, 'isStarting' | 'isInteractive'> {
  scope: Scope;
  query: Scope & Sorting;
  selected: SelectedRows;
  cursor: Cursor;
  isSignedOut: boolean;
}

export function initiallyHeld(options: StoreOptions): Held {
  const search = options.search ?? options.defaultSearch ?? '';
  return {
    path: options.defaultPath ?? '/',
    search,
    appliedSearch: search.trim(),
    filters: options.defaultFilters ?? {},
    view: options.defaultView ?? 'list',
    sorting: options.defaultSorting ?? { sort: 'name', order: 'asc' },
    columnLayout: options.defaultColumnLayout ?? {},
    stacked: true,
    selection: options.defaultSelection ?? { uuids: [] },
    remembered: [],
    cursor: NO_CURSOR,
    listed: {},
  };
}

/** Works out what to show. What equals its value `before` is that very object, so it redraws nothing. */
export function valuesOf(held: Held, options: StoreOptions, before?: Values): Values {
  const { trash, stacked, listed } = held;
  const folder = joinPath(options.path ?? held.path);
  const sorting = sameOrNew(before?.sorting, options.sorting ?? held.sorting);
  const place = trash ?? { path: folder, stacked };
  const filters = sameOrNew(before?.filters, options.filters ?? held.filters);
  const scope = sameOrNew(before?.scope, {
    // An empty one is no filter, and the server would refuse it in a selection.
    ...Object.fromEntries(
      Object.entries(filters).filter(([name, value]) => hasFilters({ [name]: value })),
    ),
    ...place,
    trash: Boolean(trash),
    search: held.appliedSearch,
  });
  const selection = options.selection ?? held.selection;
  const selected = new SelectedRows(selection, scope, listed.firstPage, held.remembered);
  const { count, entries } = selected.target;

  return {
    ...place,
    pathNames: sameOrNew(before?.pathNames, listed.pathNames ?? splitPath(place.path)),
    filters,
    isFiltering: Boolean(held.isFilterBarOpen) || hasFilters(filters),
    folder,
    folderUuid: listed.folderUuid,
    canInside: listed.canInside,
    search: options.search ?? held.search,
    view: options.view ?? held.view,
    sorting,
    columnLayout: sameOrNew(before?.columnLayout, options.columnLayout ?? held.columnLayout),
    inTrash: scope.trash,
    total: listed.firstPage?.total,
    details: held.details,
    undo: held.undo,
    clipboard: held.clipboard,
    count,
    entries: before && haveSameItems(before.entries, entries) ? before.entries : entries,
    selection: sameOrNew(before?.selection, selected.target.selection),
    scope,
    query: sameOrNew(before?.query, { ...scope, ...sorting }),
    selected,
    cursor: held.cursor,
    isSignedOut: Boolean(listed.isSignedOut),
    isStarting: held.isStarting,
    isInteractive: held.isInteractive,
  };
}

/** What belonged to the place that has been left, and so starts afresh. */
export function resetsBetween(before: Values, after: Values): Partial<Held> {
  const isOtherFolder = after.folder !== before.folder;
  const folderUuid = isOtherFolder ? undefined : before.folderUuid;
  return {
    ...(isOtherFolder && { trash: undefined, search: '', filters: {} }),
    ...((isOtherFolder || after.scope !== before.scope) && {
      details: undefined,
      // The rights stay until the next are known, or the toolbar would flicker at every step.
      listed: { folderUuid, canInside: before.canInside },
    }),
    ...(after.query !== before.query && { cursor: NO_CURSOR }),
  };
}

export function isSameJson(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function sameOrNew<Value>(old: Value | undefined, fresh: Value): Value {
  return old !== undefined && isSameJson(old, fresh) ? old : fresh;
}

function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
