import {
  createContext,
  type ReactNode,
  useContext,
  useMemo,
  useRef,
  useSyncExternalStore,
} from 'react';
import { createStore, type FileBrowserState, type Store, type StoreState } from '../model/store';
import type { Target } from '../model/target';
import { createInbox, type Inbox } from './inbox';
import type { FileBrowserProps } from './props';

export interface OpenDialog {
  key: number;
  draw(): ReactNode;
  /** Called if drawing it throws. */
  onError(error: unknown): void;
}

export type BrowserState = StoreState<FileBrowserProps, OpenDialog>;

export interface BrowserStore extends Store<FileBrowserProps, OpenDialog> {
  /** What a server draws, and so what a part expects that hydrates after its `Root`. */
  initialState: BrowserState;
  /** The list's grid, where there is one. It is where the focus rests. */
  grid: { current: HTMLDivElement | null };
  focusGrid(): void;
  inbox: Inbox;
  /** The rows last dragged. A drag's data can't be read before the drop, so its type tells it from others. */
  drag: { current?: { target: Target; type: string } };
}

export const StoreContext = createContext<BrowserStore | null>(null);

/** The host's `search`, as of this render. The store hears of it a moment too late to keep the caret. */
export const HostSearchContext = createContext<string | undefined>(undefined);

export function createBrowserStore(props: FileBrowserProps): BrowserStore {
  const grid: BrowserStore['grid'] = { current: null };
  const focusGrid = () => grid.current?.focus({ preventScroll: true });
  const store = createStore<FileBrowserProps, OpenDialog>(props);
  return {
    ...store,
    initialState: store.getState(),
    grid,
    focusGrid,
    inbox: createInbox(store.getState),
    drag: {},
  };
}

export function useStore(): BrowserStore {
  const store = useContext(StoreContext);
  if (!store) throw new Error('The parts of a file browser must be used inside its Root.');
  return store;
}

/** `useFileBrowser`, with the state that only our own parts need. */
export function useBrowser<Picked>(selector: (state: BrowserState) => Picked): Picked {
  const { subscribe, getState, initialState } = useStore();
  const last = useRef<{ picked: Picked } | undefined>(undefined);
  const pick = useMemo(() => {
    let readFrom: BrowserState | undefined;
    let result: Picked;
    return (state: BrowserState) => {
      if (readFrom === state) return result;
      const picked = selector(state);
      if (!last.current || !isShallowEqual(last.current.picked, picked)) last.current = { picked };
      [readFrom, result] = [state, last.current.picked];
      return result;
    };
  }, [selector]);
  return useSyncExternalStore(
    subscribe,
    () => pick(getState()),
    () => pick(initialState),
  );
}

/**
 * Reads the state of the nearest `Root`, and the functions that change it. The component is redrawn
 * only when what `selector` returns has changed or, for an object or an array, one of its values.
 */
export const useFileBrowser: <Picked>(selector: (state: FileBrowserState) => Picked) => Picked =
  useBrowser;

function isShallowEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && Object.is(a[key], b[key]))
  );
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value as object | null | undefined)?.constructor === Object;
}
