import { type CSSProperties, useEffect } from 'react';
import { useBrowser, useStore } from '../../context/store-context';
import { useEntries, useFirstPage } from '../../queries/listings';
import { useViewport } from '../../ui/use-viewport';

export const HEADER_HEIGHT = 36;
const LINE_HEIGHT = { list: 44, grid: 176 };
/** The lines that are drawn beyond the viewport. */
const OVERSCAN = { list: 10, grid: 2 };
const MIN_TILE_WIDTH = 148;

/** What the selection bar covers at the foot of the list. */
const FOOT_HEIGHT = 64;

export type Rows = ReturnType<typeof useRows>;

/**
 * The rows near the viewport, however many the listing has. A line holds one row, or several tiles.
 * Lines are all of one height, so this is arithmetic, and the first paint needs no virtualiser.
 */
export function useRows() {
  const { grid } = useStore();
  const { view, query } = useBrowser(({ view, query }) => ({ view, query }));
  // `Root` has fetched it, perhaps a moment ago.
  const firstPage = useFirstPage(query, { fetchOnMount: false });
  // A failed refetch keeps its rows, unless the server has refused them.
  const isRefused = [401, 403, 404].includes(firstPage.error?.status ?? 0);
  const page = isRefused ? undefined : firstPage.data;
  const total = page?.total ?? 0;
  const lineHeight = LINE_HEIGHT[view];
  const { top, width, height } = useViewport(grid, lineHeight);
  const columns = view === 'grid' ? Math.max(2, Math.floor(width / MIN_TILE_WIDTH)) : 1;

  const lineCount = Math.ceil(total / columns);
  const linesShown = Math.ceil(height / lineHeight);
  // A listing that has just shrunk is still scrolled past its end.
  const topLine = Math.max(0, Math.min(Math.floor(top / lineHeight), lineCount - linesShown));
  // Fewer at the top, where each delays the first paint and nothing scrolls fast yet.
  const overscan = Math.min(OVERSCAN[view], topLine + 2);
  const firstLine = Math.max(0, topLine - overscan);
  const first = firstLine * columns;
  const length = Math.min((topLine + linesShown + overscan) * columns, total) - first;
  const { at, error } = useEntries(query, page, first, first + length - 1);

  // biome-ignore lint/correctness/useExhaustiveDependencies: another listing starts at its top.
  useEffect(() => {
    if (grid.current) grid.current.scrollTop = 0;
  }, [query, view, grid]);

  const style: CSSProperties = {
    height: lineCount * lineHeight,
    paddingTop: firstLine * lineHeight,
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: lineHeight,
  };

  return {
    total,
    width,
    isPending: firstPage.isPending,
    /** Whether the rows are those of the search or the order before. */
    isStale: firstPage.isPlaceholderData,
    hasUuids: Boolean(page?.folder),
    columns,
    drawn: Array.from({ length }, (_, n) => first + n),
    style,
    at,
    /** Why there are no rows, or none where the list is scrolled to. */
    error: page ? error : (firstPage.error ?? undefined),
    /** How many rows a page key moves by. */
    perScreen: columns * Math.max(1, Math.floor(height / lineHeight) - 1),
    reveal(row: number) {
      const scroller = grid.current;
      if (!scroller) return;
      const rowTop = Math.floor(row / columns) * lineHeight;
      const lowest = rowTop + lineHeight + HEADER_HEIGHT + FOOT_HEIGHT - height;
      scroller.scrollTop = Math.min(rowTop, Math.max(scroller.scrollTop, lowest));
    },
  };
}
