import { type CSSProperties, useMemo } from 'react';
import { useColumns } from '../../columns/use-columns';
import { useBrowser } from '../../context/store-context';
import type { FileView } from '../../model/listing';
import { COLUMN_WIDTH, type FileColumn } from '../../tables/file-column';

/** In pixels: a row's checkbox and button, the gap after a cell, and the least that a name needs. */
const ROOM = { controls: 72, gap: 16, fill: 120 };

/** The columns that have room in a list this wide. Tiles have few, and their header only sorts. */
export function useShownColumns(view: FileView, width: number) {
  const all = useColumns();
  const layout = useBrowser((state) => state.columnLayout);
  // A width of 0 is one that has not been measured. As text, so that a resize seldom redraws a row.
  const fittingIds = JSON.stringify(fitInto(width || Infinity, all).map(({ id }) => id));

  return useMemo(() => {
    const chosen = all.filter(({ hidden }) => !hidden);
    if (view === 'grid') {
      // The first takes the tile, whatever its width is in the list.
      const inTile = chosen
        .filter((column) => column.inTile)
        .map(
          (column, index): FileColumn => ({ ...column, width: index === 0 ? 'fill' : undefined }),
        );
      return { ofRows: inTile, ofHeader: chosen.filter(({ sort }) => sort) };
    }
    const ids: string[] = JSON.parse(fittingIds);
    const fitting = chosen
      .filter(({ id }) => ids.includes(id))
      .map((column) => {
        const resized = layout[column.id]?.width;
        // A widened column gives its gain back before the names are squeezed.
        return resized
          ? { ...column, width: resized, minWidth: Math.min(resized, leastOf(column)) }
          : column;
      });
    return { ofRows: fitting, ofHeader: fitting };
  }, [all, view, layout, fittingIds]);
}

/** While they are too many, the column with the highest `hideBelow` gives way, or else the last. */
function fitInto(width: number, columns: readonly FileColumn[]): FileColumn[] {
  const byRank = columns
    .filter(({ hidden, hideBelow = 0 }) => !hidden && hideBelow <= width)
    .sort((a, b) => rankOf(a) - rankOf(b));
  let room = width - ROOM.controls;
  return byRank.filter((column, index) => {
    room -= ROOM.gap + leastOf(column);
    return index === 0 || room >= 0;
  });
}

function leastOf({ width = COLUMN_WIDTH.default, minWidth }: FileColumn): number {
  return width === 'fill' ? ROOM.fill : (minWidth ?? width);
}

function rankOf({ width, hideBelow = 0 }: FileColumn): number {
  return width === 'fill' ? -1 : hideBelow;
}

/** What a column's heading and its cells share. */
export function cellPropsOf(
  { id, width = COLUMN_WIDTH.default, minWidth, align }: FileColumn,
  view: FileView,
) {
  const isFixed = width !== 'fill' && view === 'list';
  const style: CSSProperties | undefined = isFixed
    ? { width, minWidth: minWidth ?? width }
    : undefined;
  return {
    style,
    'data-column': id,
    'data-fill': width === 'fill' || undefined,
    'data-align': align,
  };
}
