import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { countBlobs } from '../../../../testing/count-blobs';
import { workspaceOwner } from '../../../../testing/people';
import { startTestServer } from '../../../../testing/start-server';
import { DAY } from '../clock';
import { sweepBlobs } from './sweep';

async function setUp() {
  const server = await startTestServer();
  onTestFinished(server.stop);
  async function blobsAfter(time) {
    server.skip(time);
    await sweepBlobs(server.deps);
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
