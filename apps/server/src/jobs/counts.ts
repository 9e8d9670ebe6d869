import { type Expression, type SqlBool, sql } from 'kysely';
import type { Db } from '../db/tables';
import type { JobKind } from './job-kind';

const NONE = { scheduled: 0, due: 0, running: 0, failing: 0, longestWait: 0 };

const countOf = (condition: Expression<SqlBool>) =>
  sql<number>`count(*) filter (where ${condition})`;

/** The queue at a glance, with a row for each kind. A job whose claim has lapsed is due. */
export async function countJobs(db: Db, kinds: readonly JobKind[], now: number) {
  const rows = await db
    .selectFrom('jobs')
    .select((eb) => [
      'kind',
      countOf(eb('runAt', '>', now).and('claim', 'is', null)).as('scheduled'),
      countOf(eb('runAt', '<=', now)).as('due'),
      countOf(eb('runAt', '>', now).and('claim', 'is not', null)).as('running'),
      countOf(eb('failures', '>', 0)).as('failing'),
      eb.fn.min('runAt').as('firstDueAt'),
    ])
    .groupBy('kind')
    .execute();
  return kinds.map(({ name }) => {
    const row = rows.find(({ kind }) => kind === name);
    return row
      ? { ...row, longestWait: Math.max(0, now - row.firstDueAt) }
      : { kind: name, ...NONE };
  });
}
