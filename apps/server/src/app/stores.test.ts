import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { isAtScale } from '../../../../testing/back-ends';
import { startTestServer } from '../../../../testing/start-server';
import { openStores } from './stores';

test.each([
  ['db', 'migrations'],
  ['traffic', 'trafficMigrations'],
])('refuses data of a newer format in one line (%s)', async (database, ledger) => {
  const { deps, stop } = await startTestServer();
  onTestFinished(stop);
  await sql`insert into ${sql.table(ledger)} values ('999-later', '2099-01-01')`.execute(
    deps[database],
  );
  await expect(openStores(deps.config)).rejects.toThrow(
    /^The database .+ was written by a newer release of Stowage \(format 999-later\)\. Upgrade Stowage to open it\.$/,
  );
});

test("loads PostgreSQL's driver, the AWS SDK and prom-client only where they are used", async () => {
  // In a process of its own, since this one keeps what other tests have loaded.
  const script = fileURLToPath(new URL('../../../../testing/loaded-modules.ts', import.meta.url));
  const flags = ['--import=tsx', '--conditions=@stowage/source'];
  const { stdout: loaded } = await promisify(execFile)(process.execPath, [...flags, script]);
  expect(loaded).toContain('fastify');
  expect(loaded).not.toContain('prom-client');
  for (const name of [/node_modules.pg\b/, /@aws-sdk/]) expect(name.test(loaded)).toBe(isAtScale);
});
