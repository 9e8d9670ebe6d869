import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { connectToS3 } from '../../../../../testing/back-ends';
import { countBlobs } from '../../../../../testing/count-blobs';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { DAY } from '../../base/clock';
import { get, open, ownerWith } from '../../delivery/testing/requests';
import { createFleet } from './testing/fleet';
import { startRelay } from './testing/relay';
import { tusWith } from './testing/tus-by-hand';

const MB = 1024 * 1024;

const UNAVAILABLE = {
  code: 'unavailable',
  message: 'The server cannot reach its file store. Try again shortly.',
};

async function setUp() {
  const fleet = await createFleet();
  const relay = await startRelay(fleet.env.S3_ENDPOINT);
  onTestFinished(() => fleet.remove().finally(relay.close));
  const server = await fleet.add({ S3_ENDPOINT: relay.url, LOG_LEVEL: 'silent' });
  return { relay, server, ...(await ownerWith(server)) };
}

test('an unreachable store is a 503, changes no file, and mends by itself', async () => {
  const { relay, server, upload, files, contents, http } = await setUp();
  const [cached, cold] = [await upload('/a.txt', 'cached'), await upload('/b.txt', 'cold')];
  await get(cached.url);
  relay.cut();

  const overwritten = await files.overwrite({ path: '/a.txt', version: 1, content: 'lost' });
  expect(overwritten).toMatchObject({ status: 503, error: UNAVAILABLE });
  const form = new FormData();
  form.set('file', new Blob([Buffer.alloc(24 * MB)]), 'large.bin');
  const uploaded = await http('POST /cdn/storage/upload', form);
  expect(uploaded).toMatchObject({ status: 503, body: UNAVAILABLE });
  const refusal = await get(cold.url);
  expect([refusal.status, JSON.parse(refusal.text)]).toEqual([503, UNAVAILABLE]);
  expect((await get(cached.url)).text).toBe('cached');
  expect((await get(`${server.url}/readyz`)).status).toBe(503);
  expect(await contents()).toEqual(['/a.txt@1', '/b.txt@1']);

  relay.mend();
  expect((await get(cold.url)).text).toBe('cold');
  expect((await get((await upload('/c.txt', 'new')).url)).text).toBe('new');
  server.skip(DAY);
  await runRecurringJobs(server);
  expect(await countBlobs(server)).toBe(3);
});

test('a resumable upload keeps its parts through an outage', async () => {
  const { relay, server, mintToken, files } = await setUp();
  const bytes = randomBytes(24 * MB);
  const tus = tusWith(await mintToken());
  const path = await tus.begin(server, 'a.bin', bytes.length);
  await tus.patch(server, path, 0, bytes.subarray(0, MB));
  relay.cut();
  expect(await tus.patch(server, path, MB, bytes.subarray(MB))).toBe(503);
  relay.mend();
  expect(await tus.patch(server, path, MB, bytes.subarray(MB))).toBe(204);
  const { url } = (await files.get({ path: '/a.bin' })).data;
  expect((await get(url)).bytes.equals(bytes)).toBe(true);
});

test.each(['cut', 'silence'])('a download is broken off, not ended, by a %s', async (fault) => {
  const { relay, upload } = await setUp();
  const response = await open((await upload('/a.bin', Buffer.alloc(64 * MB))).url);
  relay[fault]();
  await expect(buffer(response)).rejects.toThrow('aborted');
});

test('deleting a blob frees the parts of an upload that was cut short', async () => {
  const { relay, server } = await setUp();
  const { blobs, config } = server.deps;
  const s3 = await connectToS3();
  const unfinished = async () =>
    (await s3.listMultipartUploads({ Bucket: config.s3.bucket })).Uploads?.length ?? 0;
  async function* content() {
    yield Buffer.alloc(6 * MB);
    await expect.poll(unfinished, { timeout: 20_000 }).toBe(1);
    relay.cut();
  }
  await expect(blobs.put('cut-short', content())).rejects.toMatchObject(UNAVAILABLE);
  expect(await unfinished()).toBe(1);

  relay.mend();
  await blobs.delete('cut-short');
  expect(await unfinished()).toBe(0);
});
