import { Readable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { countBlobs } from '../../../../testing/count-blobs';
import { runRecurringJobs } from '../../../../testing/jobs';
import { openUpload } from '../../../../testing/open-upload';
import { workspaceOwner } from '../../../../testing/people';
import { problemsIn } from '../../../../testing/reports';
import { startTestServer } from '../../../../testing/start-server';
import { DAY, HOUR } from '../base/clock';
import { sweepBlobs } from './sweep';

async function setUp() {
  const server = await startTestServer();
  onTestFinished(server.stop);
  async function blobsAfter(time) {
    server.skip(time);
    await runRecurringJobs(server);
    return countBlobs(server);
  }
  return { server, blobsAfter, ...(await workspaceOwner(server)) };
}

test('removes overwritten bytes, but only after the grace period', async () => {
  const { upload, files, blobsAfter } = await setUp();
  await upload('/a.txt', 'old');
  await files.overwrite({ path: '/a.txt', version: 1, content: 'new' });
  expect(await blobsAfter(0)).toBe(2);
  expect(await blobsAfter(DAY)).toBe(1);
});

test('keeps a blob until its last duplicate is deleted for good', async () => {
  const { upload, files, blobsAfter } = await setUp();
  const original = await upload('/docs/a.txt', 'shared');
  const { data: copy } = await files.duplicate(original.uuid);
  await files.duplicate(original.uuid);
  await files.trash(original);
  await files.purge(original);
  expect(await blobsAfter(DAY)).toBe(1);
  expect(await (await fetch(copy.url)).text()).toBe('shared');

  await files.trashFolder('/docs');
  expect(await blobsAfter(DAY)).toBe(1);
  await files.purgeFolder('/docs');
  expect(await blobsAfter(DAY)).toBe(0);
});

test('a blob that cannot be removed stops no other, and is tried again', async () => {
  const { server, upload, files, blobsAfter } = await setUp();
  await upload('/a.txt');
  for (const content of 'abc') await files.overwrite({ path: '/a.txt', version: 1, content });
  vi.spyOn(server.deps.blobs, 'delete').mockRejectedValueOnce(new Error('Access denied'));
  expect(await blobsAfter(DAY)).toBe(2);
  expect(await blobsAfter(HOUR)).toBe(1);
});

test('leaves nothing of a refused upload', async () => {
  const { files, blobsAfter } = await setUp();
  expect((await files.upload({ file: new Blob(['x']), name: 'a', folder: '/..' })).status).toBe(
    400,
  );
  expect(await blobsAfter(0)).toBe(0);
});

test('never removes a blob that the database does not list', async () => {
  const { server, blobsAfter } = await setUp();
  await server.deps.blobs.put('unlisted', Readable.from([Buffer.from('x')]));
  expect(await blobsAfter(365 * DAY)).toBe(1);
});

async function beginUpload({ server, mintToken }) {
  const upload = openUpload(server, await mintToken(), 'slow.txt', 'slow '.repeat(100));
  const pending = server.deps.db.selectFrom('looseBlobs').select('id');
  await vi.waitUntil(() => pending.executeTakeFirst(), 20_000);
  return upload;
}

test('spares an upload that is under way', async () => {
  const context = await setUp();
  const upload = await beginUpload(context);
  await context.blobsAfter(DAY - HOUR);
  const { body } = await upload.finish('but whole');
  expect(await (await fetch(body.url)).text()).toMatch(/^slow .* but whole$/);
});

test('an upload that outlasts its grace is refused, and makes no file without bytes', async () => {
  const context = await setUp();
  const upload = await beginUpload(context);
  await context.blobsAfter(DAY);
  expect((await upload.finish('too late')).body.message).toContain('has expired');
  expect(await context.contents()).toEqual([]);
});

test('takes nothing that is in use while it runs beside writes', async () => {
  const { server, upload, files, blobsAfter } = await setUp();
  let isDone = false;
  async function sweepWithoutGrace() {
    const released = server.deps.db.updateTable('looseBlobs').where('state', '=', 'released');
    while (!isDone) {
      await released.set({ sweepAt: 0 }).execute();
      await sweepBlobs(server.deps);
    }
  }
  async function write(path) {
    const file = await upload(path, 'shared');
    const { data: copy } = await files.duplicate(file.uuid);
    for (const content of ['one', 'two']) await files.overwrite({ path, version: 1, content });
    await files.duplicate(copy.uuid);
    await files.trash(copy);
    await files.purge(copy);
  }

  const sweepers = [sweepWithoutGrace(), sweepWithoutGrace()];
  await Promise.all(Array.from({ length: 8 }, (_, nth) => write(`/${nth}.txt`)));
  isDone = true;
  await Promise.all(sweepers);

  expect(await problemsIn(server.deps)).toEqual([]);
  expect(await blobsAfter(DAY)).toBe(16);
});

test('removes the parts of a resumable upload once it has been abandoned for a day', async () => {
  const { http, blobsAfter } = await setUp();
  const tus = { 'tus-resumable': '1.0.0' };
  const { headers } = await http('POST /cdn/storage/tus', undefined, {
    ...tus,
    'upload-length': '10',
    'upload-metadata': `filename ${btoa('a.txt')}`,
  });
  await http(`PATCH ${headers.get('location').slice('/v1'.length)}`, 'half', {
    ...tus,
    'upload-offset': '0',
    'content-type': 'application/offset+octet-stream',
  });
  expect(await blobsAfter(DAY - HOUR)).toBe(1);
  expect(await blobsAfter(HOUR)).toBe(0);
});
