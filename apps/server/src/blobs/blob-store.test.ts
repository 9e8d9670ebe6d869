import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createBucket, isAtScale, S3_SERVERS } from '../../../../testing/back-ends';
import { readSettings } from '../base/config';
import { openDiskStore } from './disk-store';

async function openS3(server) {
  const { env, remove } = await createBucket(server);
  onTestFinished(remove);
  const { openS3Store } = await import('./s3-store');
  return openS3Store(readSettings(env).s3, 0);
}

/** Every store passes the same suite. */
const STORES = {
  async disk() {
    const directory = await mkdtemp(join(tmpdir(), 'stowage-blobs-'));
    onTestFinished(() => rm(directory, { recursive: true }));
    return openDiskStore(directory);
  },
  ...(isAtScale && {
    SeaweedFS: () => openS3(S3_SERVERS.SeaweedFS),
    MinIO: () => openS3(S3_SERVERS.MinIO),
  }),
};

const MB = 1024 * 1024;

async function* chunks(...parts) {
  for (const part of parts) {
    if (part instanceof Error) throw part;
    yield Buffer.from(part);
  }
}

describe.each(Object.entries(STORES))('the %s store', (_name, open) => {
  const id = randomUUID();

  test('gives back what was put, whole or by range', async () => {
    const store = await open();
    await store.put(id, chunks('hello ', 'world'));
    expect(await text(await store.read(id))).toBe('hello world');
    expect(await text(await store.read(id, { start: 4, end: 6 }))).toBe('o w');
  });

  test('keeps a blob of several parts', async () => {
    const [store, bytes] = [await open(), randomBytes(11 * MB)];
    await store.put(id, chunks(bytes.subarray(0, 100), bytes.subarray(100)));
    const range = { start: 5 * MB - 2, end: 5 * MB + 2 };
    expect((await buffer(await store.read(id))).equals(bytes)).toBe(true);
    expect(await buffer(await store.read(id, range))).toEqual(
      bytes.subarray(range.start, range.end + 1),
    );
  });

  test('answers a ping', async () => {
    await expect((await open()).ping()).resolves.toBeUndefined();
  });

  test('keeps an empty blob', async () => {
    const store = await open();
    await store.put(id, chunks());
    expect(await text(await store.read(id))).toBe('');
  });

  test.each([4, 11 * MB])('keeps nothing of content that fails after %i bytes', async (size) => {
    const store = await open();
    await expect(store.put(id, chunks(Buffer.alloc(size), new Error('cut')))).rejects.toThrow(
      'cut',
    );
    await expect(store.read(id)).rejects.toMatchObject({ code: 'ENOENT' });
  });

  test('lists what it holds', async () => {
    const [store, ids] = [await open(), [randomUUID(), randomUUID()].sort()];
    const listed = async () => (await Readable.from(store.list()).toArray()).flat().sort();
    expect(await listed()).toEqual([]);
    for (const id of ids) await store.put(id, chunks('x'));
    expect(await listed()).toEqual(ids);
  });

  test('deletes, and takes no offence at deleting twice', async () => {
    const store = await open();
    await store.put(id, chunks('x'));
    await store.delete(id);
    await store.delete(id);
    await expect(store.read(id)).rejects.toMatchObject({ code: 'ENOENT' });
  });
});

test.runIf(isAtScale).each([
  ['large', 'LARGE_UPLOADS', MB + 1, 15 * MB, 100_000],
  ['small', 'SMALL_UPLOADS', 100_000, MB, 100],
])(
  '%s uploads to S3 take turns, and hold up no smaller one',
  async (_, name, size, weight, less) => {
    const atOnce = Math.floor((await import('./s3-upload'))[name].capacity / weight);
    const [store, start, gate] = [await STORES.SeaweedFS(), Buffer.alloc(size), new EventTarget()];
    const opened = once(gate, 'open');
    let underWay = 0;
    async function* slowly() {
      yield start;
      underWay++;
      await opened;
    }

    const puts = Array.from({ length: atOnce + 2 }, () => store.put(randomUUID(), slowly()));
    await vi.waitFor(() => expect(underWay).toBeGreaterThanOrEqual(atOnce));
    await store.put(randomUUID(), chunks(Buffer.alloc(less)));
    expect(underWay).toBe(atOnce);

    gate.dispatchEvent(new Event('open'));
    await Promise.all(puts);
    expect(underWay).toBe(atOnce + 2);
  },
);
