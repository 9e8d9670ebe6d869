import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectToS3, createBucket, S3_SERVERS } from '../../../../testing/back-ends';
import { readSettings } from '../base/config';
import { openS3Store } from './s3-store';

/** The real store, behind a proxy. `quirk` may wait, and may give a status to answer with. */
async function setUp(quirk = async (_request) => undefined, server = S3_SERVERS.SeaweedFS) {
  const { env, remove } = await createBucket(server);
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

describe.each(Object.entries(S3_SERVERS))('on %s', (_name, server) => {
  test('a delete frees the parts of an upload that a crash cut short', async () => {
    const [{ store, Bucket }, s3] = [await setUp(undefined, server), await connectToS3(server)];
    const object = { Bucket, Key: 'blobs/a' };
    const { UploadId } = await s3.createMultipartUpload(object);
    await s3.uploadPart({ ...object, UploadId, PartNumber: 1, Body: 'part' });
    const unfinished = async () =>
      (await s3.listMultipartUploads({ Bucket, Prefix: object.Key })).Uploads ?? [];
    expect(await unfinished()).toHaveLength(1);
    await store.delete('a');
    expect(await unfinished()).toEqual([]);
  });

  test('a delete leaves no version in a bucket that keeps them', async () => {
    const [{ store, Bucket }, s3] = [await setUp(undefined, server), await connectToS3(server)];
    await s3.putBucketVersioning({ Bucket, VersioningConfiguration: { Status: 'Enabled' } });
    for (const id of ['a', 'a', 'ab', 'b']) await store.put(id, content(1));
    for (const id of ['a', 'b']) await store.delete(id);

    const { Versions, DeleteMarkers = [] } = await s3.listObjectVersions({ Bucket });
    expect([...Versions, ...DeleteMarkers].map(({ Key }) => Key)).toEqual(['blobs/ab']);
    await store.delete('ab');
  });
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
