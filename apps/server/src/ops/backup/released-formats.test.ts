import { readdirSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createCdnClient } from '@stowage/api-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createInstallation } from '../../../../../testing/installation';
import { collectingReport, problemsIn } from '../../../../../testing/reports';
import { surveyOf, uploadWithKey } from '../../../../../testing/sample-data';
import { withStoresOf } from '../../../../../testing/stores';
import { startServer } from '../../app/server';
import { readSettings } from '../../base/config';
import { MAIN_FORMAT, TRAFFIC_FORMAT } from '../../db/open';
import { Database } from '../../db/sqlite-library.js';
import { withBackup } from './open-backup';
import { restore } from './restore';

/** Each was written by a release, and is never edited: if one fails, mend the code. */
const FIXTURES = fileURLToPath(new URL('../../../fixtures', import.meta.url));

const names = readdirSync(FIXTURES).filter((name) => !name.startsWith('.'));

const readJson = (...path) => JSON.parse(readFileSync(join(FIXTURES, ...path), 'utf8'));

describe.each(names)('what release %s wrote', (name) => {
  const { now, access, survey } = readJson(name, 'expected.json');

  async function expectWhole({ env }) {
    // As of that day, or its sessions and its traffic would have expired.
    const { deps, close } = await startServer(readSettings(env), { now: () => now });
    onTestFinished(close);
    const server = { url: deps.config.publicUrl, cdnUrl: deps.config.cdnUrl };
    expect(await surveyOf(server, access)).toMatchObject(survey);
    expect((await uploadWithKey(server, access)).body.path).toBe('/inbox/dropped.txt');
    expect(await problemsIn(deps)).toEqual([]);
  }

  test('opens whole, as a data folder', async () => {
    const installation = await createInstallation({}, { onDisk: true });
    onTestFinished(installation.remove);
    await cp(join(FIXTURES, name, 'data'), installation.dataDir, { recursive: true });
    await expectWhole(installation);
  });

  test('restores whole, as a backup', async () => {
    const installation = await createInstallation();
    onTestFinished(installation.remove);
    await withBackup(join(FIXTURES, name, 'backup'), (backup) =>
      withStoresOf(installation, (stores) => restore(backup, stores, collectingReport())),
    );
    await expectWhole(installation);
  });
});

test('an upgrade lists again the versions that a restore left out, and loosens search', async () => {
  const { now, access } = readJson('0.1.1', 'expected.json');
  const installation = await createInstallation({}, { onDisk: true });
  onTestFinished(installation.remove);
  await cp(join(FIXTURES, '0.1.1', 'data'), installation.dataDir, { recursive: true });
  const database = new Database(join(installation.dataDir, 'stowage.sqlite'));
  const unlist = 'update versions set "listedIn" = null where "listedIn" is not null';
  expect(database.prepare(unlist).run().changes).toBeGreaterThan(0);
  database.close();

  const { deps, close } = await startServer(readSettings(installation.env), { now: () => now });
  onTestFinished(close);
  expect(await problemsIn(deps)).toEqual([]);
  const { files } = createCdnClient({ baseUrl: deps.config.publicUrl, apiKey: access.apiKey });
  expect((await files.list({ search: 'resume' })).data.total).toBe(1);
});

test('an upgrade sends the mail that was waiting, and not the one that was given up', async () => {
  const { now } = readJson('0.2.0', 'expected.json');
  const installation = await createInstallation({}, { onDisk: true });
  onTestFinished(installation.remove);
  await cp(join(FIXTURES, '0.2.0', 'data'), installation.dataDir, { recursive: true });
  const database = new Database(join(installation.dataDir, 'stowage.sqlite'));
  const insert = database.prepare(`
    insert into mails (id, "to", subject, text, html, "sendAt", "expiresAt")
    values (?, 'guest@example.com', 'Hello', '', '', ?, ${now + 1})
  `);
  insert.run('waiting', now);
  insert.run('given up', now + 1);
  database.close();

  const { deps, close } = await startServer(readSettings(installation.env), { now: () => now });
  onTestFinished(close);
  await deps.jobs.drain();
  expect(readdirSync(join(installation.dataDir, 'outbox'))).toHaveLength(1);
  expect(await deps.db.selectFrom('mails').select('id').execute()).toEqual([{ id: 'given up' }]);
});

test("today's format has a fixture, or `npm run fixture` is due", () => {
  const today = Object.keys({ ...MAIN_FORMAT.migrations, ...TRAFFIC_FORMAT.migrations });
  const frozen = names.map((name) => readJson(name, 'backup', 'backup.json').migrations);
  expect(frozen).toContainEqual(today);
});
