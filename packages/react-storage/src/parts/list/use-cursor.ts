import type { Entry } from '@stowage/api-client';
import { useCdn, useToast } from '@stowage/react-core';
import { useRef } from 'react';
import { useStore } from '../../context/store-context';
import { useInteractionMessages } from '../../messages/interaction-messages';
import { canSelectAll } from '../../model/commands';
import { fetchRange } from '../../queries/fetch-range';
import type { Rows } from './use-rows';

/** The most uuids that the server takes in one selection. */
const MAX_RANGE = 10_000;

/** What a move of the cursor does to the selection. A range starts at the last row moved to alone. */
export type Selecting = 'nothing' | 'only' | 'toggle' | 'range' | 'add-range';

export type Cursor = ReturnType<typeof useCursor>;

/** Moves the row that the keyboard is on, and does the selecting that goes with that. */
export function useCursor(rows: Rows) {
  const { client } = useCdn();
  const messages = useInteractionMessages();
  const toast = useToast();
  const { getState, hold } = useStore();
  const fetching = useRef<AbortController | undefined>(undefined);

  function select(entries: Entry[], isAdded: boolean) {
    if (isAdded) getState().setSelected(entries, true);
    else getState().select(entries);
  }

  function selectRange(first: number, last: number, isAdded: boolean) {
    const { options, selectAll } = getState();
    const length = last - first + 1;
    if (length > MAX_RANGE) {
      if (length === rows.total && canSelectAll(options)) selectAll();
      else toast.show({ type: 'warning', title: messages.rangeTooLong(MAX_RANGE) });
      return;
    }
    const entries = Array.from({ length }, (_, n) => rows.at(first + n) ?? []).flat();
    if (entries.length === length) select(entries, isAdded);
    else void selectFetched({ first, last }, isAdded);
  }

  async function selectFetched(range: { first: number; last: number }, isAdded: boolean) {
    const cursor = { ...getState().cursor, isFetching: true };
    hold({ cursor });
    fetching.current = new AbortController();
    const result = await fetchRange(client, getState().query, range, {
      signal: fetching.current.signal,
    });
    // The cursor has moved on, or the listing is another.
    if (getState().cursor !== cursor) return;
    hold({ cursor: { ...cursor, isFetching: false } });
    if (result.ok) select(result.data, isAdded);
    else toast.fail(messages.selectFailed, result);
  }

  /** Returns the row that it moved to: the nearest that exists. */
  function moveTo(wanted: number, selecting: Selecting): number {
    if (rows.total === 0) return 0;
    const { cursor, selected, setSelected } = getState();
    const index = Math.max(0, Math.min(wanted, rows.total - 1));
    const isRange = selecting === 'range' || selecting === 'add-range';
    const anchor = isRange && cursor.anchor >= 0 ? Math.min(cursor.anchor, rows.total - 1) : index;
    const entry = rows.at(index);
    fetching.current?.abort();
    hold({ cursor: { index, anchor, isFetching: false } });

    if (selecting === 'toggle') {
      if (entry) setSelected([entry], !selected.has(entry));
    } else if (selecting !== 'nothing') {
      selectRange(Math.min(anchor, index), Math.max(anchor, index), selecting === 'add-range');
    }
    return index;
  }

  /** -1 until the user has been on a row. */
  const getIndex = () => Math.min(getState().cursor.index, rows.total - 1);

  return { getIndex, moveTo };
}
