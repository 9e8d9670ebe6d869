import type { Entry, ListFilters, Selection } from '@stowage/api-client';
import type { ColumnLayout, FileView, Sorting } from './listing';

/** The state that a host may own, by giving it. Either way it hears of each change. */
export interface StateOptions {
  /** The folder to show. With it, the widget navigates only through `onPathChange`. */
  path?: string;
  /** The folder to start in, when `path` is not given. `/` by default. */
  defaultPath?: string;
  /** Called when the user goes to another folder, outside the trash. */
  onPathChange?: (path: string) => void;
  /** The text in the search box. With it, that changes only through `onSearchChange`. */
  search?: string;
  /** The text in the search box at first, when `search` is not given. */
  defaultSearch?: string;
  /** Called as the user types, and with no text once they have gone to another folder. */
  onSearchChange?: (search: string) => void;
  /** Lists what lies below the folder and passes these. With it, they change only through its callback. */
  filters?: ListFilters;
  /** The filters at first, when `filters` is not given. */
  defaultFilters?: ListFilters;
  /** Called when the user changes the filters, and with none once they have gone to another folder. */
  onFiltersChange?: (filters: ListFilters) => void;
  /** Rows or thumbnails. With it, the view changes only through `onViewChange`. */
  view?: FileView;
  /** Rows or thumbnails, until the user chooses. `list` by default. */
  defaultView?: FileView;
  /** Called when the user chooses the other view. */
  onViewChange?: (view: FileView) => void;
  /** The order. With it, the order changes only through `onSortingChange`. */
  sorting?: Sorting;
  /** The order, until the user chooses. By name, ascending, by default. */
  defaultSorting?: Sorting;
  /** Called when the user chooses another order. */
  onSortingChange?: (sorting: Sorting) => void;
  /** The columns' widths, and which are hidden. With it, they change only through its callback. */
  columnLayout?: ColumnLayout;
  /** The columns' widths, and which are hidden, until the user changes them. */
  defaultColumnLayout?: ColumnLayout;
  /** Called when the user resizes, hides or shows a column. */
  onColumnLayoutChange?: (layout: ColumnLayout) => void;
}

export interface SelectionOptions {
  /** The selected rows. With it, the selection changes only through `onSelectionChange`. */
  selection?: Selection;
  /** The rows selected at first, when `selection` is not given. */
  defaultSelection?: Selection;
  /**
   * `selection` can be passed to `files.bulk` or `files.zip`. `entries` has its rows, except after
   * Select all in a listing of several pages, which is given as that listing and no entries.
   */
  onSelectionChange?: (selection: Selection, entries: Entry[]) => void;
  /** With false, one row is selected at a time. */
  multiple?: boolean;
  /** Which rows can be selected. Other files are dimmed, and there is no Select all. */
  isSelectable?: (entry: Entry) => boolean;
}

export interface StoreOptions extends StateOptions, SelectionOptions {}
