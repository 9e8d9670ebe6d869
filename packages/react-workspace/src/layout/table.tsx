import { EmptyState, type EmptyStateProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import type { ReactNode } from 'react';

interface TableProps {
  /** Its accessible name. */
  label: string;
  columns: string[];
  className?: string;
  /** What shows in the table's place when it has no rows. */
  empty: EmptyStateProps;
  /** The rows. Where there is no room for columns, a cell's `data-label` is drawn above it. */
  children: ReactNode[];
}

export function Table({ label, columns, className, empty, children }: TableProps) {
  if (children.length === 0) return <EmptyState {...empty} />;
  return (
    <table className={cx('stw-records', className)} aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
