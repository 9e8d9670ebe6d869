import { Checkbox } from '@stowage/react-core';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import type { Sorting } from './queries';
import { HEADER_HEIGHT } from './use-rows';

export function GridHeader({ total, showDate }: { total: number; showDate: boolean }) {
  const messages = useStorageMessages();
  const { selection, isPicking } = useBrowser();
  const isAll = total > 0 && selection.count === total;

  return (
    <div
      className="stw-row stw-grid-header"
      role="row"
      aria-rowindex={1}
      style={{ height: HEADER_HEIGHT }}
    >
      <div className="stw-cell-check" role="columnheader" aria-label={messages.selection}>
        {selection.canSelectAll && (
          <Checkbox
            aria-label={messages.selectAll}
            disabled={total === 0}
            checked={isAll}
            indeterminate={selection.count > 0 && !isAll}
            onChange={isAll ? selection.clear : selection.selectAll}
          />
        )}
      </div>
      <SortingHeader sort="name" />
      <div className="stw-cell-uuid" role="columnheader">
        {messages.uuid}
      </div>
      <div className="stw-cell-version" role="columnheader">
        {messages.version}
      </div>
      {showDate && <SortingHeader sort="date" />}
      <SortingHeader sort="size" />
      {!isPicking && (
        <div className="stw-cell-actions" role="columnheader">
          <span className="stw-unseen">{messages.actions}</span>
        </div>
      )}
    </div>
  );
}

function SortingHeader({ sort }: Pick<Sorting, 'sort'>) {
  const messages = useStorageMessages();
  const { query, setSorting } = useBrowser();
  const order = query.sort === sort ? query.order : undefined;
  // The largest and the newest are what people look for first.
  const isNextAscending = order ? order === 'desc' : sort === 'name';

  return (
    <div
      className={`stw-cell-${sort}`}
      role="columnheader"
      aria-sort={order && (order === 'asc' ? 'ascending' : 'descending')}
    >
      <button
        type="button"
        className="stw-sort"
        onClick={() => setSorting({ sort, order: isNextAscending ? 'asc' : 'desc' })}
      >
        {messages[sort]}
        {order && (order === 'asc' ? <ArrowUp /> : <ArrowDown />)}
      </button>
    </div>
  );
}
