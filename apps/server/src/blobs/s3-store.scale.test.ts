import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { connectToS3, createBackEnds } from '../../../../testing/back-ends';
import { readSettings } from '../base/config';
import { openS3Store } from './s3-store';

/** The real store, behind a proxy. `quirk` may wait, and may give a status to answer with. */
async function setUp(quirk = async (_request) => undefined) {
  const { env, remove } = await createBackEnds();
  const proxy = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const status = await quirk(incoming);
    if (status) return outgoing.writeHead(status).end();
    const forward = request(env.S3_ENDPOINT + url, { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(forward);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => remove().finally(() => proxy.close().closeAllConnections()));
  const S3_ENDPOINT = `http://127.0.0.1:${proxy.address().port}`;
  const store = await openS3Store(readSettings({ ...env, S3_ENDPOINT }).s3, 0);
  return { store, Bucket: env.S3_BUCKET };
}

const content = (size) => Readable.from([Buffer.alloc(size)]);

test('a delete leaves no version in a bucket that keeps them', async () => {
  const [{ store, Bucket }, s3] = [await setUp(), await connectToS3()];
  await s3.putBucketVersioning({ Bucket, VersioningConfiguration: { Status: 'Enabled' } });
  for (const id of ['a', 'a', 'ab', 'b']) await store.put(id, content(1));
  for (const id of ['a', 'b']) await store.delete(id);

  const { Versions, DeleteMarkers = [] } = await s3.listObjectVersions({ Bucket });
  expect([...Versions, ...DeleteMarkers].map(({ Key }) => Key)).toEqual(['blobs/ab']);
  await store.delete('ab');
});

test('a 404 for deleting what is not there is a success', async () => {
  const { store } = await setUp(async ({ method }) => method === 'DELETE' && 404);
  await expect(store.delete('missing')).resolves.toBeUndefined();
});

test('joining the parts may take longer than any other request', async () => {
  const { store } = await setUp(async ({ method, url }) => {
    if (method === 'POST' && url.includes('uploadId')) await sleep(11_000);
  });
  await store.put('a', content(6_000_000));
  expect(await buffer(await store.read('a'))).toHaveLength(6_000_000);
});
