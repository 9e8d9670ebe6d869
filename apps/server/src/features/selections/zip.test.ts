import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import yauzl from 'yauzl';
import { createZip } from './zip';
import { createNamer } from './zip-names';

const entryOf = (path, content, modifiedAt = 0) => ({
  path,
  modifiedAt,
  size: content.length,
  read: async () => [content.subarray(0, 1), content.subarray(1)],
});

async function open(entries, timeZone = 'UTC') {
  const { length, content } = createZip(entries, timeZone);
  const bytes = await buffer(content());
  expect(bytes.length).toBe(length);
  const zip = await promisify(yauzl.fromBuffer)(bytes, { lazyEntries: true });
  const next = () => new Promise((resolve) => zip.once('entry', resolve).readEntry());
  return { zip, next };
}

test.each([0, 1, 65_534, 65_535, 65_536, 131_070])('holds a file of %i bytes', async (size) => {
  const content = Buffer.alloc(size, 'abcdefg');
  const { zip, next } = await open([entryOf('a', content)]);
  const entry = await next();
  expect(entry.crc32).toBe(crc32(content));
  const unpacked = await buffer(await promisify(zip.openReadStream).call(zip, entry));
  expect(unpacked.equals(content)).toBe(true);
});

test('holds more than 65,535 entries, also of one name', async () => {
  const nameFor = createNamer();
  const entries = Array.from({ length: 66_000 }, () => entryOf(nameFor('a.txt'), Buffer.alloc(0)));
  expect(entries.at(-1).path).toBe('a (66000).txt');
  expect((await open(entries)).zip.entryCount).toBe(66_000);
});

test("gives a time as an instant, and by the reader's clock", async () => {
  const modifiedAt = Date.parse('2021-01-01T21:00:10Z');
  const { next } = await open([entryOf('a', Buffer.alloc(1), modifiedAt)], 'Asia/Tehran');
  const entry = await next();
  expect(entry.getLastModDate().getTime()).toBe(modifiedAt);
  expect(entry.getLastModDate({ forceDosFormat: true, timezone: 'UTC' })).toEqual(
    new Date('2021-01-02T00:30:10Z'),
  );
});
