import { type Commands, createCommands, type FileBrowserCommands } from './commands';
import type { StoreOptions } from './options';
import {
  type FileBrowserValues,
  type Held,
  initiallyHeld,
  isSameJson,
  resetsBetween,
  type Values,
  valuesOf,
} from './state';

/** Long enough to skip keystrokes of a fast typist, and short enough not to be noticed. */
const SEARCH_INTERVAL = 100;

/** What a file browser shows, and the functions that change that. */
export interface FileBrowserState extends FileBrowserValues, FileBrowserCommands {}

/** The store keeps the host's other options, and the open dialogs, without looking into either. */
export interface StoreState<Options, Dialog> extends Values, Commands {
  options: Options;
  dialogs: readonly Dialog[];
}

export interface Store<Options, Dialog> {
  getState(): StoreState<Options, Dialog>;
  subscribe(listener: () => void): () => void;
  /** Takes the host's present options. */
  setOptions(options: Options): void;
  /** Changes what no command does. */
  hold(
    change: Partial<Pick<Held, 'cursor' | 'undo' | 'listed' | 'isStarting' | 'isInteractive'>>,
  ): void;
  /** Returns a function that removes it again. */
  addDialog(dialog: Dialog): () => void;
}

/** One file browser's place, query and selection, and what can be undone. */
export function createStore<Options extends StoreOptions, Dialog>(
  initialOptions: Options,
): Store<Options, Dialog> {
  const listeners = new Set<() => void>();
  const commands = createCommands({
    read: () => ({ held, values: state, options: state.options }),
    hold,
  });
  let held = initiallyHeld(initialOptions);
  let state: StoreState<Options, Dialog> = {
    ...valuesOf(held, initialOptions),
    ...commands,
    options: initialOptions,
    dialogs: [],
  };
  let isSearchPaused = false;

  function hold(change: Partial<Held>) {
    held = { ...held, ...change };
    update(state.options);
  }

  function update(options: Options) {
    const before = state;
    // Leaving a folder ends its search, and another search leaves the listing: hence twice.
    held = { ...held, ...resetsBetween(before, valuesOf(held, options, before)) };
    applySearch((options.search ?? held.search).trim());
    held = { ...held, ...resetsBetween(before, valuesOf(held, options, before)) };
    publish({ ...valuesOf(held, options, before), options });

    // The host may give a selection together with the place that it is for.
    const isNewSelection = !isSameJson(options.selection, before.options.selection);
    if (state.scope !== before.scope && !isNewSelection) commands.clearSelection();
  }

  /** Follows the typed text at once, and then no more often than the interval. */
  function applySearch(search: string) {
    if (search === held.appliedSearch || (search && isSearchPaused)) return;
    held = { ...held, appliedSearch: search };
    if (!search) return;
    isSearchPaused = true;
    setTimeout(() => {
      isSearchPaused = false;
      update(state.options);
    }, SEARCH_INTERVAL);
  }

  function publish(change: Partial<StoreState<Options, Dialog>>) {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setOptions(options) {
      if (options !== state.options) update(options);
    },
    hold,
    addDialog(dialog) {
      publish({ dialogs: [...state.dialogs, dialog] });
      return () => publish({ dialogs: state.dialogs.filter((open) => open !== dialog) });
    },
  };
}
