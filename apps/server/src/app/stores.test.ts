import { createRequire } from 'node:module';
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

test("loads PostgreSQL's driver and the AWS SDK only where they are used", async () => {
  onTestFinished((await startTestServer()).stop);
  const loaded = Object.keys(createRequire(import.meta.url).cache);
  for (const name of [/node_modules.pg\b/, /@aws-sdk/]) {
    expect(loaded.some((file) => name.test(file))).toBe(isAtScale);
  }
});
