import { setMaxListeners } from 'node:events';
import { expect, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { serverForTests } from '../../../../../testing/server';
import { holdNextRead } from '../../delivery/testing/blob-reads';
import { ownerWith } from '../../delivery/testing/requests';
import { optimizeBlob } from './optimizing';

const server = serverForTests();

test('24 photos that arrive at once are all optimised', async () => {
  const { upload } = await ownerWith(server, { optimizeOnUpload: true });
  const bytes = await photo({ width: 200, height: 150 });
  const files = await Promise.all(Array.from({ length: 24 }, (_, n) => upload(`/${n}.jpg`, bytes)));
  expect(files.filter(({ size }) => size >= bytes.length)).toEqual([]);
});

test('photos wait for their turn unread, and are refused when the server stops', async () => {
  const { blobs } = server.deps;
  await blobs.put('waiting-photo', [await photo()]);
  const { started, release } = holdNextRead(server);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const requester = { workspaceId: 'busy', signal: stopping.signal };
  const outcomes = Promise.allSettled(
    Array.from({ length: 24 }, () =>
      optimizeBlob(server.deps, { name: 'a.jpg', blobId: 'waiting-photo' }, requester),
    ),
  );
  await started;
  stopping.abort();
  release();
  const statuses = (await outcomes).map(({ status }) => status);
  expect(statuses).toEqual(['fulfilled', ...Array(23).fill('rejected')]);
  expect(blobs.read).toHaveBeenCalledOnce();
});
