import { unwrap } from '@stowage/api-client';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fillFolder } from '../../../../../testing/fill-folder';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { PostgresRunner } from '../../db/postgres/runner';

const ROWS = 5000;

const COUNTERS = `
  select sum(pg_stat_get_xact_tuples_returned(indexrelid)) as read,
    pg_stat_get_xact_tuples_hot_updated('versions'::regclass) as "updatedInPage"
  from pg_index where indrelid in ('nodes'::regclass, 'versions'::regclass)
`;

const server = serverForTests();

/** By PostgreSQL's own counters, what trashing a folder's listing does once it has fixed its rows. */
async function costOfTrashing(files, path) {
  const { run } = PostgresRunner.prototype;
  const readings = [];
  const spy = vi.spyOn(PostgresRunner.prototype, 'run').mockImplementation(function (text, values) {
    if (/^(analyze|drop table) "fixedRows"/.test(text)) readings.push(run.call(this, COUNTERS));
    return run.call(this, text, values);
  });
  onTestFinished(() => spy.mockRestore());
  await unwrap(files.bulk({ action: 'trash', selection: { listing: { path } } }));
  const [before, after] = (await Promise.all(readings)).map(({ rows }) => rows[0]);
  return {
    read: after.read - before.read,
    updatedInPage: after.updatedInPage - before.updatedInPage,
  };
}

test("an action on a few rows doesn't read those of other folders", async () => {
  const { files, workspace } = await workspaceOwner(server);
  await fillFolder(server, workspace.id, '/many', ROWS);
  await fillFolder(server, workspace.id, '/few', 5);
  await sql`analyze`.execute(server.deps.db);
  const { read } = await costOfTrashing(files, '/few');
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(100);
});

test('trashing many versions leaves their indexes alone', async () => {
  const { files, workspace } = await workspaceOwner(server);
  await fillFolder(server, workspace.id, '/many', ROWS);
  expect((await costOfTrashing(files, '/many')).updatedInPage).toBe(ROWS);
});
