import { type SelectQueryBuilder, sql } from 'kysely';

/** Small enough that a page of the widest table fits in one insert. */
const PAGE_SIZE = 1000;

/** Reads all that a query selects, in the order of a unique key, at the same cost for each page. */
export async function* pagesOf<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  key: readonly (keyof Row & string)[],
): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = query.orderBy(columns).limit(PAGE_SIZE);
  for (let next = first; ; ) {
    const page = await next.execute();
    const last = page.at(-1);
    if (last === undefined) return;
    yield page;
    const position = sql.join(key.map((column) => last[column]));
    next = first.where(sql<boolean>`(${columns}) > (${position})`);
  }
}
