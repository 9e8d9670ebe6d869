import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { collectingReport, problemsIn } from '../../../../../testing/reports';
import { fillWithSamples } from '../../../../../testing/sample-data';
import { startTestServer } from '../../../../../testing/start-server';
import { blobIdOf } from '../../../../../testing/stores';
import { DAY } from '../../base/clock';
import { checkData } from './check';

async function setUp() {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const owner = await workspaceOwner(server);
  const file = await owner.upload('/docs/a.txt', '12345');
  const blobId = await blobIdOf(server, file);
  const { db, blobs } = server.deps;
  return { ...owner, server, db, blobs, file, blobId, top: owner.workspace.path };
}

test('finds nothing wrong with sound data', async () => {
  const { server } = await setUp();
  await fillWithSamples(server);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test.each([
  [undefined, 'are missing'],
  ['123', 'number 3, and should number 5'],
  ['12346', 'have changed'],
])('names every version whose bytes are now %s', async (content, problem) => {
  const { server, files, blobs, file, blobId, top } = await setUp();
  await files.trash(await unwrap(files.duplicate(file.uuid)));
  await blobs.delete(blobId);
  if (content) await blobs.put(blobId, [Buffer.from(content)]);

  expect((await problemsIn(server.deps)).sort()).toEqual([
    `${top}/docs/a (copy).txt, version 1, in the trash: its bytes ${problem} (blob ${blobId}).`,
    `${top}/docs/a.txt, version 1: its bytes ${problem} (blob ${blobId}).`,
  ]);
});

test('checks pictures too', async () => {
  const { server, client, blobs } = await setUp();
  const { logo } = await unwrap(
    client.workspaces.saveSettings({ logo: new Blob([await photo()]) }),
  );
  await blobs.delete(logo);
  expect(await problemsIn(server.deps)).toEqual([expect.stringContaining(`logos/${logo}: `)]);
});

test('warns of bytes that the sweeper would take', async () => {
  const { server, db, blobId } = await setUp();
  const sweepAt = Date.now() + DAY;
  await db.insertInto('looseBlobs').values({ id: blobId, state: 'released', sweepAt }).execute();
  expect(await problemsIn(server.deps)).toEqual([expect.stringContaining('listed to be swept')]);
});

test.each([
  ['docs', { size: 4 }, '/docs: size is 4, and should be 5.'],
  ['docs', { fileCount: 2 }, '/docs: fileCount is 2, and should be 1.'],
  ['a.txt', { size: 6 }, '/docs/a.txt: size is 6, and should be 5.'],
])('finds that %s has the tally %j', async (name, tally, problem) => {
  const { server, db, top } = await setUp();
  await db.updateTable('nodes').set(tally).where('name', '=', name).execute();
  expect(await problemsIn(server.deps)).toEqual([top + problem]);
});

test('finds an older version that a listing would miss', async () => {
  const { server, db, upload, top } = await setUp();
  await upload('/docs/a.txt', 'newer');
  await db.updateTable('versions').set({ listedIn: null }).execute();
  expect(await problemsIn(server.deps)).toEqual([
    `${top}/docs/a.txt: version 1 is listed in the wrong place.`,
  ]);
});

test('finds a quota that is counted wrong', async () => {
  const { server, db, workspace, top } = await setUp();
  await db.updateTable('nodes').set({ trashBytes: 2 }).where('id', '=', workspace.id).execute();
  expect(await problemsIn(server.deps)).toContain(`${top}: its quota counts 7 bytes of 5.`);
});

test('notes a workspace past its quota, which is no damage', async () => {
  const { server, db, top } = await setUp();
  await db.updateTable('workspaces').set({ maxStorage: 4 }).execute();
  const report = collectingReport();
  await checkData(server.deps, report);
  expect(report.problems).toEqual([]);
  expect(report.notes).toEqual([`${top} holds 5 bytes, past its quota of 4.`]);
});

test('notes a blob that the database does not know, and none that is released or swept', async () => {
  const { server, db, files, blobs } = await setUp();
  await unwrap(files.overwrite({ path: '/docs/a.txt', version: 1, content: 'new' }));
  const stray = randomUUID();
  await blobs.put(stray, [Buffer.from('stray')]);
  async function* sweptOnceListed() {
    const pages = await Readable.from(blobs.list()).toArray();
    server.skip(DAY);
    await runRecurringJobs(server);
    yield* pages;
  }

  for (const list of [blobs.list, sweptOnceListed]) {
    const report = collectingReport();
    await checkData({ db, blobs: { ...blobs, list } }, report);
    expect(report).toMatchObject({ problems: [], notes: [expect.stringContaining(stray)] });
  }
});

test('raises no alarm over bytes that are replaced and swept while it runs', async () => {
  const { server, db, files, blobs } = await setUp();
  async function read(id) {
    await unwrap(files.overwrite({ path: '/docs/a.txt', version: 1, content: 'new' }));
    server.skip(DAY);
    await runRecurringJobs(server);
    return blobs.read(id);
  }
  expect(await problemsIn({ db, blobs: { ...blobs, read } })).toEqual([]);
});
