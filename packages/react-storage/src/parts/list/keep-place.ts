import type { Entry } from '@stowage/api-client';
import { useRef } from 'react';
import { type BrowserState, useBrowser, useStore } from '../../context/store-context';
import { useLayoutEffect } from '../../ui/use-layout-effect';
import type { Rows } from './use-rows';

/** How far from its old place a row is looked for. No more than that is loaded. */
const REACH = 200;

/** The new index of the row that had this one, if it can be found. */
type Follow = (index: number) => number | undefined;

/**
 * The scroll and the cursor go by index, and the selection by a version's uuid. When a listing is
 * fetched again, this keeps all three on the files that they were on.
 */
export function KeepPlace({ rows }: { rows: Rows }) {
  const { grid, getState, hold } = useStore();
  // As they were when this was drawn: the store lets go of a row that is no longer listed.
  const { query, entries, count } = useBrowser(({ query, entries, count }) => ({
    query,
    entries,
    count,
  }));
  const drawnBefore = useRef({ rows, query });

  useLayoutEffect(() => {
    const before = drawnBefore.current;
    drawnBefore.current = { rows, query };
    if (before.rows === rows || before.query !== query || before.rows.isStale) return;
    // The first rows have no place to keep, and reading the scroll would lay them out ahead of time.
    if (before.rows.isPending) return;

    const state = getState();
    const follow = followerOf(before.rows, rows, state.stacked);
    if (grid.current) keepScroll(grid.current, rows, follow);

    const { cursor } = state;
    const [index, anchor] = [follow(cursor.index), follow(cursor.anchor)];
    const moved = { ...cursor, index: index ?? cursor.index, anchor: anchor ?? cursor.anchor };
    const hasMoved = moved.index !== cursor.index || moved.anchor !== cursor.anchor;
    if (hasMoved && !cursor.isFetching) hold({ cursor: moved });

    if (entries.length === count) selectNewVersions(state, entries, rows);
  });
  return null;
}

function followerOf(before: Rows, after: Rows, stacked: boolean): Follow {
  const keyOf = (entry: Entry | undefined) => (stacked ? entry?.id : entry?.uuid);
  return (index) => {
    const key = keyOf(before.at(index));
    for (let distance = 0; key && distance <= REACH; distance++) {
      const found = [index + distance, index - distance].find((at) => keyOf(after.at(at)) === key);
      if (found !== undefined) return found;
    }
  };
}

/** A list at its top stays there, so that what arrives is seen. */
function keepScroll(scroller: HTMLElement, { columns, style, perScreen }: Rows, follow: Follow) {
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  if (scrollTop === 0) return;
  const lineHeight = Number(style.gridAutoRows);
  const first = Math.floor(scrollTop / lineHeight) * columns;

  for (let index = first; index <= first + perScreen; index++) {
    const now = follow(index);
    // A row that has parted from the next may have been renamed, and is no guide.
    if (now === undefined || follow(index + 1) !== now + 1) continue;
    const lines = Math.floor(now / columns) - Math.floor(index / columns);
    // At the end of a list that has shrunk, the browser has scrolled already.
    const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
    if (lines > 0 || (lines < 0 && !isAtEnd)) scroller.scrollTop = scrollTop + lines * lineHeight;
    return;
  }
}

/** A stacked row has the uuid of its newest version. */
function selectNewVersions(state: BrowserState, selected: readonly Entry[], rows: Rows) {
  if (!state.stacked || state.selected.isInverse || selected.length === 0) return;
  const [first = 0] = rows.drawn;
  const near = Array.from({ length: 3 * REACH }, (_, n) => rows.at(first - REACH + n) ?? []).flat();
  const byId = new Map(near.map((entry) => [entry.id, entry]));
  const current = selected.map((entry) => byId.get(entry.id) ?? entry);
  if (current.some(({ uuid }, index) => uuid !== selected[index]?.uuid)) state.select(current);
}
