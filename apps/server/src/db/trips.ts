// A trip to the database costs more than a small statement does: a message to SQLite's thread and
// back, or a round trip to PostgreSQL. These put several statements in one.
import { type CompiledQuery, type QueryResult, sql } from 'kysely';
import type { RoutedQuery } from './routing-driver';
import type { Db } from './tables';

/** One of Kysely's builders, raw SQL, or what `prepared` gives. */
export interface Query<Row = unknown> {
  compile(db: Db): CompiledQuery<Row>;
}

export type RowsOf<Queries> = {
  [Index in keyof Queries]: NonNullable<Queries[Index]> extends Query<infer Row> ? Row[] : never;
};

/** Runs queries in order, in one trip, and gives the rows of each. One that is left out has none. */
export async function together<const Queries extends readonly [Query, ...(Query | undefined)[]]>(
  db: Db,
  queries: Queries,
): Promise<RowsOf<Queries>> {
  const batch = queries.flatMap((query) => query?.compile(db) ?? []);
  const carrier: RoutedQuery = { batch, ...(batch[0] as CompiledQuery) };
  const results = (await db.executeQuery(carrier)).rows as QueryResult<unknown>[];
  return queries.map((query) => (query ? results.shift()?.rows : [])) as RowsOf<Queries>;
}

/** The same for several lists of queries, each of which gets its own list of rows. */
export async function togetherInGroups<Queries extends readonly [Query, ...(Query | undefined)[]]>(
  db: Db,
  groups: readonly Queries[],
): Promise<RowsOf<Queries>[]> {
  const queries: (Query | undefined)[] = groups.flat();
  const rows = await together(db, queries as [Query, ...(Query | undefined)[]]);
  return groups.map(({ length }) => rows.splice(0, length) as RowsOf<Queries>);
}

/** Runs one query, and gives its rows. */
export async function run<Row>(db: Db, query: Query<Row>): Promise<Row[]> {
  return (await db.executeQuery(query.compile(db))).rows;
}

/**
 * Has a write go out with its transaction's next trip, which may be the commit. Later statements see
 * its effect as usual, but its error is thrown by that trip. Outside a transaction it runs at once.
 * @param ifUnchanged Gives the error for when it changes no row.
 */
export async function defer(db: Db, query: Query, ifUnchanged?: () => Error): Promise<void> {
  function check({ numAffectedRows }: QueryResult<unknown>) {
    if (!numAffectedRows) throw ifUnchanged?.();
  }
  const deferred: RoutedQuery = {
    isDeferred: true,
    check: ifUnchanged && check,
    ...query.compile(db),
  };
  await db.executeQuery(deferred);
}

/** Sends what a transaction has deferred, so that any error of that is thrown now. */
export async function flush(db: Db): Promise<void> {
  await sql`select 1`.execute(db);
}
