import { cx } from 'class-variance-authority';
import type { ReactNode } from 'react';

interface TableProps {
  /** Its accessible name. */
  label: string;
  columns: string[];
  className?: string;
  /** The rows. Where there is no room for columns, a cell's `data-label` is drawn above it. */
  children: ReactNode;
}

export function Table({ label, columns, className, children }: TableProps) {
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
