import { CompiledQuery } from 'kysely';
import { MINUTE } from '../../base/clock';
import { chunksOf } from '../../db/chunks';
import { isPostgres } from '../../db/engine';
import type { TrafficDb, TrafficTables } from '../../db/tables';
import type { HitTable } from './tables';

/** A `HitGroup` in one scope, with its timings as JSON. */
export interface HitRow extends Omit<HitTable, 'id' | 'at' | 'duration'> {
  start: number;
  timings: string;
}

const TEXTS = [
  'scopeId',
  'path',
  'searchKey',
  'kind',
  'method',
  'host',
  'cache',
  'subject',
] as const;
const NUMBERS = ['status', 'sentBytes', 'receivedBytes', 'originalBytes'] as const;
const GROUP_COLUMNS = [...TEXTS, ...NUMBERS, 'start', 'timings'] as const;

/** The database makes a row of each timing, in a third of the time that it takes to be sent one. */
export function insertHits(db: TrafficDb, groups: readonly HitRow[]): Promise<void> {
  const timings = isPostgres(db)
    ? 'json_array_elements_text(cast(timings as json))'
    : 'json_each(timings)';
  const integer = (column: string) => `cast("${column}" as bigint)`;
  const statementFor = (values: string) => `
    with groups (${quoted(GROUP_COLUMNS)}) as (values ${values})
    insert into hits (${quoted([...TEXTS, ...NUMBERS])}, at, duration)
    select ${TEXTS.map((column) => `groups."${column}"`)}, ${NUMBERS.map(integer)},
      ${integer('start')} + ${integer('value')} % ${MINUTE}, ${integer('value')} / ${MINUTE} / 1000.0
    from groups cross join ${timings}`;
  const rows = groups.map((group) => GROUP_COLUMNS.map((column) => group[column]));
  return runWithValues(db, statementFor, rows);
}

/** Adds rows, each of key values and then numbers, to the sums that a table has under those keys. */
export function accumulate(
  db: TrafficDb,
  table: keyof TrafficTables,
  key: readonly string[],
  sums: readonly string[],
  rows: unknown[][],
): Promise<void> {
  const additions = sums.map((name) => `"${name}" = "${table}"."${name}" + excluded."${name}"`);
  const statementFor = (values: string) => `
    insert into "${table}" (${quoted([...key, ...sums])}) values ${values}
    on conflict (${quoted(key)}) do update set ${additions}`;
  return runWithValues(db, statementFor, merged(rows, key.length));
}

/** Plain SQL, since the query builder takes several times as long over a row as SQLite does. */
async function runWithValues(
  db: TrafficDb,
  statementFor: (values: string) => string,
  rows: unknown[][],
): Promise<void> {
  for (const chunk of chunksOf(rows)) {
    let count = 0;
    const placeholder = isPostgres(db) ? () => `$${++count}` : () => '?';
    const values = chunk.map((row) => `(${row.map(placeholder)})`).join();
    // `flat` would take 3 µs a row, which is 30 times as long.
    await db.executeQuery(
      CompiledQuery.raw(statementFor(values), ([] as unknown[]).concat(...chunk)),
    );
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
