import { expect, test } from 'vitest';
import { serverForTests } from '../../../../testing/server';
import { MAIN_FORMAT, TRAFFIC_FORMAT } from '../db/open';
import { ALL_JOBS, ALL_TABLES, ALL_TRAFFIC_TABLES } from './features';

const server = serverForTests();
const declared = { ...ALL_TABLES, ...ALL_TRAFFIC_TABLES };

async function migratedTables() {
  const ledgers = [MAIN_FORMAT, TRAFFIC_FORMAT].flatMap(({ ledger }) => [ledger, `${ledger}Lock`]);
  const { db, traffic } = server.deps;
  const tables = [
    ...(await db.introspection.getTables()),
    ...(await traffic.introspection.getTables()),
  ];
  return new Map(
    tables
      .filter(({ name }) => !ledgers.includes(name))
      .map(({ name, columns }) => [name, columns.map(({ name }) => name)]),
  );
}

test('every table that the migrations make is declared, so that no backup leaves it out', async () => {
  expect([...(await migratedTables()).keys()].sort()).toEqual(Object.keys(declared).sort());
});

test('a table is declared to expire if and only if it has an expiresAt', async () => {
  const withColumn = [...(await migratedTables())].filter(([, columns]) =>
    columns.includes('expiresAt'),
  );
  const expiring = Object.entries(declared).filter(([, { expires }]) => expires);
  expect(expiring.map(([name]) => name).sort()).toEqual(withColumn.map(([name]) => name).sort());
});

test('no two kinds of job share a name', () => {
  expect(new Set(ALL_JOBS.map(({ name }) => name)).size).toBe(ALL_JOBS.length);
});
