import { type CSSProperties, useMemo } from 'react';
import { useColumns } from '../../columns/use-columns';
import type { FileView } from '../../model/listing';
import { COLUMN_WIDTH, type FileColumn } from '../../tables/file-column';

/** The columns that have room in a list this wide. Tiles have few, and their header only sorts. */
export function useShownColumns(view: FileView, width: number) {
  const all = useColumns();
  // A width of 0 is one that has not been measured.
  const limits = all
    .map(({ hideBelow = 0 }) => hideBelow)
    .filter((limit) => limit <= (width || limit));
  // Any width between two limits shows the same columns, so a resize seldom redraws a row.
  const room = Math.max(0, ...limits);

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
    const fitting = chosen.filter(({ hideBelow = 0 }) => hideBelow <= room);
    return { ofRows: fitting, ofHeader: fitting };
  }, [all, view, room]);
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
