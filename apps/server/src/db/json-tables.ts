// Values that a statement reads as a table. They travel as one JSON parameter, so there may be any
// number of them.
import { type RawBuilder, sql } from 'kysely';
import { type AnyDb, isPostgres } from './engine';

/** A subquery for these rows. */
export function tableOf<Row extends object>(
  db: AnyDb,
  types: Record<keyof Row & string, 'text' | 'bigint'>,
  rows: readonly Row[],
): RawBuilder<Row> {
  const names = Object.keys(types) as (keyof Row & string)[];
  const json = JSON.stringify(rows.map((row) => names.map((name) => row[name])));
  // As in a stored column, text compares bytewise.
  const collation = (name: keyof Row & string) =>
    sql.raw(isPostgres(db) && types[name] === 'text' ? 'collate "C"' : '');
  const columns = names.map((name, index) => {
    const value = sql`cast(value ->> ${sql.lit(index)} as ${sql.raw(types[name])})`;
    return sql`${value} ${collation(name)} as ${sql.ref(name)}`;
  });
  const elements = isPostgres(db) ? sql`jsonb_array_elements(${json})` : sql`json_each(${json})`;
  return sql`(select ${sql.join(columns)} from ${elements})`;
}

/** A subquery for these strings, to follow `in`. */
export function listOf(db: AnyDb, values: readonly string[]): RawBuilder<string> {
  const rows = values.map((text) => ({ text }));
  return sql`${tableOf(db, { text: 'text' }, rows)}`;
}

/** The same for a prepared query, whose argument is the strings as a JSON array. Its column is `text`. */
export function elementsOf(db: AnyDb, json: string): RawBuilder<{ text: string }> {
  return isPostgres(db)
    ? sql`(select value collate "C" as text from jsonb_array_elements_text(${json}))`
    : sql`(select value as text from json_each(${json}))`;
}
