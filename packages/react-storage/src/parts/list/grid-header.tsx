import { Checkbox, IconButton } from '@stowage/react-core';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { Actions } from '../../actions/use-actions';
import { useFileBrowser } from '../../context/store-context';
import { useStorageMessages } from '../../messages/storage-messages';
import type { FileView } from '../../model/listing';
import { NO_TARGET } from '../../model/target';
import type { FileColumn } from '../../tables/file-column';
import { ColumnResizer } from '../lazy-interaction';
import { HEADER_HEIGHT } from './use-rows';
import { cellPropsOf } from './use-shown-columns';

interface GridHeaderProps {
  total: number;
  columns: readonly FileColumn[];
  view: FileView;
  hasMenu: boolean;
  actions: Actions;
}

export function GridHeader({ total, columns, view, hasMenu, actions }: GridHeaderProps) {
  const messages = useStorageMessages();
  const [selectAll, chooseColumns] = ['selectAll', 'columns'].map((id) =>
    actions.find(id, { ...NO_TARGET, via: 'pointer' }),
  );
  const filling = columns.findIndex(({ width }) => width === 'fill');

  return (
    <div
      className="stw-row stw-grid-header"
      role="row"
      aria-rowindex={1}
      style={{ height: HEADER_HEIGHT }}
    >
      <div className="stw-cell-check" role="columnheader" aria-label={messages.selection}>
        {selectAll && (
          <SelectAll label={selectAll.label} total={total} onSelectAll={selectAll.run} />
        )}
      </div>
      {columns.map((column, index) => (
        <ColumnHeader
          key={column.id}
          column={column}
          view={view}
          freeEdge={filling >= 0 && index > filling ? 'start' : 'end'}
        />
      ))}
      {hasMenu && (
        <div className="stw-cell-actions" role="columnheader" aria-label={messages.actions}>
          {chooseColumns?.icon ? (
            <IconButton
              size="small"
              label={chooseColumns.label}
              icon={chooseColumns.icon}
              onClick={chooseColumns.run}
            />
          ) : (
            <span className="stw-unseen">{messages.actions}</span>
          )}
        </div>
      )}
    </div>
  );
}

function SelectAll({
  label,
  total,
  onSelectAll,
}: {
  label: string;
  total: number;
  onSelectAll(): void;
}) {
  const { isAll, isAny, clearSelection } = useFileBrowser(({ count, clearSelection }) => ({
    isAll: total > 0 && count === total,
    isAny: count > 0,
    clearSelection,
  }));
  return (
    <Checkbox
      aria-label={label}
      disabled={total === 0}
      checked={isAll}
      indeterminate={isAny && !isAll}
      onChange={isAll ? clearSelection : onSelectAll}
    />
  );
}

interface ColumnHeaderProps {
  column: FileColumn;
  view: FileView;
  /** The edge that moves when the column grows: the one towards the column that fills. */
  freeEdge: 'start' | 'end';
}

function ColumnHeader({ column, view, freeEdge }: ColumnHeaderProps) {
  const { header, sort, width } = column;
  const { sorting, setSorting } = useFileBrowser(({ sorting, setSorting }) => ({
    sorting,
    setSorting,
  }));
  const order = sorting.sort === sort ? sorting.order : undefined;
  // The largest and the newest are what people look for first.
  const isNextAscending = order ? order === 'desc' : sort === 'name';

  return (
    <div
      className="stw-cell"
      role="columnheader"
      aria-sort={order && (order === 'asc' ? 'ascending' : 'descending')}
      {...cellPropsOf(column, view)}
    >
      {sort ? (
        <button
          type="button"
          className="stw-sort"
          onClick={() => setSorting({ sort, order: isNextAscending ? 'asc' : 'desc' })}
        >
          {header}
          {order && (order === 'asc' ? <ArrowUp /> : <ArrowDown />)}
        </button>
      ) : (
        <span className="stw-truncate">{header}</span>
      )}
      {view === 'list' && width !== 'fill' && <ColumnResizer id={column.id} edge={freeEdge} />}
    </div>
  );
}
