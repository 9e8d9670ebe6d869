import type { ColumnBuilderCallback } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** Milliseconds since the Unix epoch. */
export type Instant = number;

export const primary: ColumnBuilderCallback = (column) => column.notNull().primaryKey();

export const required: ColumnBuilderCallback = (column) => column.notNull();

export const unique: ColumnBuilderCallback = (column) => column.notNull().unique();

export function startsAs(value: string | number): ColumnBuilderCallback {
  return (column) => column.notNull().defaultTo(value);
}

/** A reference to the row that this one lives and dies with. */
export function ownedBy(table: string): ColumnBuilderCallback {
  return (column) => column.notNull().references(`${table}.id`).onDelete('cascade');
}
