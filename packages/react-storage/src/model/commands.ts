import { type Entry, joinPath, type ListFilters, type Selection } from '@stowage/api-client';
import { type ColumnLayout, type FileView, hasFilters, type Sorting } from './listing';
import type { StoreOptions } from './options';
import { allRowsOf, isEmpty, uuidsOf } from './selection';
import type { FileClipboard, Held, Values } from './state';

/** The most rows that the server lets a selection leave out. */
const MAX_EXCEPTIONS = 10_000;

/** What changes a file browser's state. Each keeps its identity, so it is safe in a dependency list. */
export interface FileBrowserCommands {
  /** Goes to a folder, and ends any search and filters. In the trash it stays in the trash. */
  navigate(path: string): void;
  /** Searches below the open folder. */
  setSearch(search: string): void;
  /** Filters what lies below the open folder, and shows the filters' bar. Null ends both. */
  setFilters(filters: ListFilters | null): void;
  /** Shows rows or thumbnails. */
  setView(view: FileView): void;
  /** Orders the rows. */
  setSorting(sorting: Sorting): void;
  /** Sets the columns' widths, and which are hidden. */
  setColumnLayout(layout: ColumnLayout): void;
  /** Shows a row for each file, or with false for each version. */
  setStacked(stacked: boolean): void;
  /** Opens the trash at the present folder, or closes it. */
  setInTrash(inTrash: boolean): void;
  /** Selects these rows, and no others. */
  select(entries: readonly Entry[]): void;
  /** Ticks or unticks these rows, and leaves the others. */
  setSelected(entries: readonly Entry[], isSelected: boolean): void;
  /** Selects every row of the listing, loaded or not. */
  selectAll(): void;
  /** Selects nothing. */
  clearSelection(): void;
  /** Opens an entry's details or, without one, closes them. */
  showDetails(entry?: Entry): void;
  /** Withdraws the offer to undo, as a change must that can't be undone itself. */
  forgetUndo(): void;
  /** Holds rows for a paste or, without any, lets go of them. */
  setClipboard(clipboard?: FileClipboard): void;
}

export interface Commands extends FileBrowserCommands {
  /** After Select all: unticks the rows that have come since, and moves on to the moment `asOf`. */
  leaveOut(arrivals: { uuids: string[]; asOf: string }): void;
}

interface StoreAccess {
  read(): { held: Held; values: Values; options: StoreOptions };
  hold(change: Partial<Held>): void;
}

export function canSelectAll({ multiple = true, isSelectable }: StoreOptions): boolean {
  return multiple && !isSelectable;
}

export function createCommands({ read, hold }: StoreAccess): Commands {
  function setSearch(search: string) {
    const { values, options } = read();
    hold({ search });
    if (search !== values.search) options.onSearchChange?.(search);
  }

  function setFilters(filters: ListFilters | null) {
    const { values, options } = read();
    hold({ filters: filters ?? {}, isFilterBarOpen: filters !== null });
    if (hasFilters({ ...filters }) || hasFilters(values.filters))
      options.onFiltersChange?.(filters ?? {});
  }

  /** @param known The rows that are new to the selection. */
  function setSelection(selection: Selection, known: readonly Entry[] = []) {
    const { held, values, options } = read();
    const remembered = [...values.entries, ...known];
    const named = new Map(remembered.map((entry) => [entry.uuid, entry]));
    const entries =
      'uuids' in selection ? selection.uuids.flatMap((uuid) => named.get(uuid) ?? []) : [];
    // The selection's bar must never act on other rows than the one that the panel shows.
    const isFollowed = held.details && !isEmpty(selection);
    const details = isFollowed ? (entries.length === 1 ? entries[0] : undefined) : held.details;
    hold({ selection, remembered: entries, details });
    options.onSelectionChange?.(selection, entries);
  }

  function selectable(entries: readonly Entry[]): readonly Entry[] {
    const { multiple = true, isSelectable = () => true } = read().options;
    return entries.filter((entry) => isSelectable(entry)).slice(multiple ? 0 : -1);
  }

  function select(wanted: readonly Entry[]) {
    const entries = selectable(wanted);
    setSelection({ uuids: uuidsOf(entries), all: read().values.stacked }, entries);
  }

  function clearSelection() {
    const { held, options } = read();
    if (!isEmpty(options.selection ?? held.selection)) select([]);
  }

  return {
    setSearch,
    setFilters,
    select,
    clearSelection,

    navigate(to) {
      const { held, values, options } = read();
      const path = joinPath(to);
      const place = held.trash ? { trash: { ...held.trash, path } } : { path };
      hold({ ...place, search: '', filters: {}, isFilterBarOpen: false });
      if (!held.trash && path !== values.folder) options.onPathChange?.(path);
      // Afterwards, so that a host with both in its URL keeps the search in the entry that it leaves.
      if (values.search) options.onSearchChange?.('');
      if (hasFilters(values.filters)) options.onFiltersChange?.({});
    },

    setView(view) {
      hold({ view });
      read().options.onViewChange?.(view);
    },

    setSorting(sorting) {
      hold({ sorting });
      read().options.onSortingChange?.(sorting);
    },

    setColumnLayout(columnLayout) {
      hold({ columnLayout });
      read().options.onColumnLayoutChange?.(columnLayout);
    },

    setStacked(stacked) {
      const { trash } = read().held;
      hold(trash ? { trash: { ...trash, stacked } } : { stacked });
    },

    setInTrash(inTrash) {
      const { held, values } = read();
      hold({
        trash: inTrash ? (held.trash ?? { path: values.folder, stacked: false }) : undefined,
      });
    },

    setSelected(entries, isSelected) {
      const { values, options } = read();
      if (isSelected && options.multiple === false) return select(entries);
      const changed = isSelected ? selectable(entries) : entries;
      setSelection(values.selected.with(uuidsOf(changed), isSelected), changed);
    },

    selectAll() {
      const { held, values, options } = read();
      const { entries = [], total = 0, asOf } = held.listed.firstPage ?? {};
      if (!canSelectAll(options)) return;
      if (entries.length === total) select(entries);
      else setSelection(allRowsOf(values.scope, asOf));
    },

    leaveOut({ uuids, asOf }) {
      const selection = read().values.selected.with(uuids, false, asOf);
      const exceptions = ('except' in selection && selection.except) || [];
      if (exceptions.length > MAX_EXCEPTIONS) clearSelection();
      else setSelection(selection);
    },

    showDetails(details) {
      const { count, selected } = read().values;
      if (details && count > 0 && !(count === 1 && selected.has(details))) select([details]);
      hold({ details });
    },

    forgetUndo: () => hold({ undo: undefined }),
    setClipboard: (clipboard) => hold({ clipboard }),
  };
}
