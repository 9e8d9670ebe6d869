import { CompiledQuery } from 'kysely';
import { chunksOf } from '../../db/chunks';
import { isPostgres } from '../../db/engine';
import type { TrafficDb, TrafficTables } from '../../db/tables';

/** Adds rows, each of key values and then numbers, to the sums that a table has under those keys. */
export function accumulate(
  db: TrafficDb,
  table: keyof TrafficTables,
  key: readonly string[],
  sums: readonly string[],
  rows: unknown[][],
): Promise<void> {
  const additions = sums.map((name) => `"${name}" = "${table}"."${name}" + excluded."${name}"`);
  const upsert = `on conflict (${quoted(key)}) do update set ${additions}`;
  return insert(db, table, [...key, ...sums], merged(rows, key.length), upsert);
}

/** Plain SQL, since the query builder takes several times as long over a row as SQLite does. */
export async function insert(
  db: TrafficDb,
  table: keyof TrafficTables,
  columns: readonly string[],
  rows: unknown[][],
  suffix = '',
): Promise<void> {
  const anonymous = `(${columns.map(() => '?')})`;
  const placeholders = isPostgres(db)
    ? (row: number) => `(${columns.map((_, column) => `$${row * columns.length + column + 1}`)})`
    : () => anonymous;
  for (const chunk of chunksOf(rows)) {
    const values = chunk.map((_, row) => placeholders(row));
    const statement = `insert into "${table}" (${quoted(columns)}) values ${values} ${suffix}`;
    // `flat` would take 3 µs a row, which is 30 times as long.
    await db.executeQuery(CompiledQuery.raw(statement, ([] as unknown[]).concat(...chunk)));
  }
}

/**
 * One row for each key, since PostgreSQL lets a statement change a row only once. They are in the
 * order of their keys, so that two servers never each hold a row that the other waits for.
 */
function merged(rows: unknown[][], keyLength: number): unknown[][] {
  const byKey = new Map<string, unknown[]>();
  for (const row of rows) {
    const key = row.slice(0, keyLength).join(' ');
    const sum = byKey.get(key);
    if (!sum) byKey.set(key, row);
    else
      for (let at = keyLength; at < row.length; at++) sum[at] = Number(sum[at]) + Number(row[at]);
  }
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}

function quoted(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join();
}
