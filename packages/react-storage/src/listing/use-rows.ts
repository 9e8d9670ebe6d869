import { useVirtualizer } from '@tanstack/react-virtual';
import { type CSSProperties, type RefObject, useCallback, useEffect, useState } from 'react';
import { useBrowser } from '../browser/use-browser';
import { useEntries } from './queries';

export const HEADER_HEIGHT = 36;
const LINE_HEIGHT = { list: 44, grid: 176 };
const OVERSCAN = { list: 10, grid: 2 };
const MIN_TILE_WIDTH = 148;

/** What the selection bar covers at the foot of the list. */
const FOOT_HEIGHT = 64;

export type Rows = ReturnType<typeof useRows>;

/** The rows near the viewport, however many the listing has. A line holds one, or several tiles. */
export function useRows() {
  const { grid, view, query, firstPage } = useBrowser();
  // A failed refetch keeps its rows, unless the server has refused them.
  const isRefused = [401, 403, 404].includes(firstPage.error?.status ?? 0);
  const page = isRefused ? undefined : firstPage.data;
  const total = page?.total ?? 0;
  const width = useWidth(grid);
  const columns = view === 'grid' ? Math.max(2, Math.floor(width / MIN_TILE_WIDTH)) : 1;
  const lineHeight = LINE_HEIGHT[view];

  const virtualizer = useVirtualizer({
    count: Math.ceil(total / columns),
    getScrollElement: () => grid.current,
    estimateSize: () => lineHeight,
    // The virtualizer measures again when this function changes, and not when the size does.
    getItemKey: useCallback((line: number) => line * lineHeight, [lineHeight]),
    scrollMargin: HEADER_HEIGHT,
    overscan: OVERSCAN[view],
  });
  const lines = virtualizer.getVirtualItems();
  const firstLine = lines[0]?.index ?? 0;
  const first = firstLine * columns;
  const length = Math.min(lines.length * columns, total - first);
  const { at, error } = useEntries(query, page, first, first + length - 1);

  const listing = JSON.stringify([query, view]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another listing starts at its top.
  useEffect(() => {
    if (grid.current) grid.current.scrollTop = 0;
  }, [listing, grid]);

  const style: CSSProperties = {
    height: virtualizer.getTotalSize(),
    paddingTop: firstLine * lineHeight,
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: lineHeight,
  };

  return {
    total,
    columns,
    drawn: Array.from({ length }, (_, n) => first + n),
    style,
    at,
    /** Why there are no rows, or none where the list is scrolled to. */
    error: page ? error : (firstPage.error ?? undefined),
    /** How many rows a page key moves by. */
    perScreen: () =>
      columns * Math.max(1, Math.floor((grid.current?.clientHeight ?? 0) / lineHeight) - 1),
    reveal(row: number) {
      const scroller = grid.current;
      if (!scroller) return;
      const top = Math.floor(row / columns) * lineHeight;
      const lowest = top + lineHeight + HEADER_HEIGHT + FOOT_HEIGHT - scroller.clientHeight;
      scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, lowest));
    },
  };
}

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observed = element.current;
    if (!observed) return;
    const observer = new ResizeObserver(() => setWidth(observed.clientWidth));
    observer.observe(observed);
    return () => observer.disconnect();
  }, [element]);
  return width;
}
