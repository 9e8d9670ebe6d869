import type { LogRow } from '@stowage/api-client';
import { useTable } from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type AnalyticsMessages, useAnalyticsMessages } from '../messages';
import { columns, features } from './log-columns';
import { type LogView, SORTS } from './log-view';

const SORTED_COLUMN = { date: 'date', sent: 'sentBytes' };

export function LogTable({ rows, sort }: { rows: LogRow[]; sort: LogView['sort'] }) {
  const messages = useAnalyticsMessages();
  const table = useTable({ features, columns, data: rows, getRowId: ({ id }) => String(id) });
  const sortedId = SORTED_COLUMN[SORTS[sort].sort];
  const [direction, Arrow] =
    SORTS[sort].order === 'asc'
      ? (['ascending', ArrowUp] as const)
      : (['descending', ArrowDown] as const);

  return (
    <table className="stw-traffic-table" aria-label={messages.logs}>
      <thead>
        <tr>
          {table.getFlatHeaders().map(({ id }) => (
            <th
              key={id}
              scope="col"
              data-column={id}
              aria-sort={id === sortedId ? direction : undefined}
            >
              {messages.columns[id as keyof AnalyticsMessages['columns']]}
              {id === sortedId && <Arrow />}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.getRowModel().rows.map((row) => (
          <tr key={row.id}>
            {row.getAllCells().map((cell) => (
              <td key={cell.id} data-column={cell.column.id}>
                <table.FlexRender cell={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
