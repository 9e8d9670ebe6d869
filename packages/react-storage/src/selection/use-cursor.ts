import type { Entry } from '@stowage/api-client';
import { useCdn, useLatest, useToast } from '@stowage/react-core';
import { useEffect } from 'react';
import { useBrowser } from '../browser/use-browser';
import { useStateWithin } from '../browser/use-state-within';
import { fetchRange } from '../listing/queries';
import type { Rows } from '../listing/use-rows';
import { useStorageMessages } from '../messages';

/** The most uuids that the server takes in one selection. */
const MAX_RANGE = 10_000;

/** What a move of the cursor does to the selection. A range starts at the last row moved to alone. */
export type Selecting = 'nothing' | 'only' | 'toggle' | 'range' | 'add-range';

export type Cursor = ReturnType<typeof useCursor>;

interface Fetching {
  first: number;
  last: number;
  isAdded: boolean;
}

interface State {
  index: number;
  anchor: number;
  fetching?: Fetching;
}

/** The row that the keyboard is on, and the selecting that goes with moving it. */
export function useCursor(rows: Rows) {
  const messages = useStorageMessages();
  const toast = useToast();
  const { query, selection } = useBrowser();
  const [state, setState] = useStateWithin<State>(query, { index: -1, anchor: -1 });

  const index = Math.min(state.index, rows.total - 1);
  const select = (entries: Entry[], isAdded: boolean) =>
    isAdded ? selection.add(entries) : selection.replace(entries);

  useFetchedRange(state.fetching, (entries) => {
    if (entries) select(entries, Boolean(state.fetching?.isAdded));
    setState({ ...state, fetching: undefined });
  });

  /** Selects at once what is at hand, and returns the range if it has to be fetched. */
  function selectRange(first: number, last: number, isAdded: boolean): Fetching | undefined {
    const length = last - first + 1;
    if (length > MAX_RANGE) {
      if (length === rows.total && selection.canSelectAll) selection.selectAll();
      else toast.show({ type: 'warning', title: messages.rangeTooLong(MAX_RANGE) });
      return;
    }
    const entries = Array.from({ length }, (_, n) => rows.at(first + n) ?? []).flat();
    if (entries.length < length) return { first, last, isAdded };
    select(entries, isAdded);
  }

  /** Returns the row that it moved to: the nearest that exists. */
  function moveTo(wanted: number, selecting: Selecting): number {
    if (rows.total === 0) return 0;
    const to = Math.max(0, Math.min(wanted, rows.total - 1));
    const isRange = selecting === 'range' || selecting === 'add-range';
    const anchor = isRange && state.anchor >= 0 ? Math.min(state.anchor, rows.total - 1) : to;
    const entry = rows.at(to);

    let fetching: Fetching | undefined;
    if (selecting === 'toggle') {
      if (entry) selection.toggle(entry);
    } else if (selecting !== 'nothing') {
      fetching = selectRange(Math.min(anchor, to), Math.max(anchor, to), selecting === 'add-range');
    }
    setState({ index: to, anchor, fetching });
    return to;
  }

  return {
    /** -1 until the user has been on a row. */
    index,
    entry: rows.at(index),
    /** Whether the selection is still behind the cursor. */
    isFetching: state.fetching !== undefined,
    moveTo,
  };
}

function useFetchedRange(range: Fetching | undefined, onEnd: (entries?: Entry[]) => void): void {
  const { client } = useCdn();
  const latest = useLatest({
    onEnd,
    query: useBrowser().query,
    toast: useToast(),
    messages: useStorageMessages(),
  });

  useEffect(() => {
    if (!range) return;
    const controller = new AbortController();
    const { signal } = controller;
    void fetchRange(client, latest.current.query, range, { signal }).then((result) => {
      if (signal.aborted) return;
      const { onEnd, toast, messages } = latest.current;
      if (!result.ok) toast.fail(messages.selectFailed, result);
      onEnd(result.ok ? result.data : undefined);
    });
    return () => controller.abort();
  }, [range, client, latest]);
}
