import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDiskStore } from './disk-store';

/** Every store passes the same suite. */
const STORES = {
  async disk() {
    const directory = await mkdtemp(join(tmpdir(), 'stowage-blobs-'));
    onTestFinished(() => rm(directory, { recursive: true }));
    return openDiskStore(directory);
  },
};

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

  test('keeps an empty blob', async () => {
    const store = await open();
    await store.put(id, chunks());
    expect(await text(await store.read(id))).toBe('');
  });

  test('keeps nothing of content that fails midway', async () => {
    const store = await open();
    await expect(store.put(id, chunks('half', new Error('cut')))).rejects.toThrow('cut');
    await expect(store.read(id)).rejects.toThrow();
  });

  test('deletes, and takes no offence at deleting twice', async () => {
    const store = await open();
    await store.put(id, chunks('x'));
    await store.delete(id);
    await store.delete(id);
    await expect(store.read(id)).rejects.toThrow();
  });
});
