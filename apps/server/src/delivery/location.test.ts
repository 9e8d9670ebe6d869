import { randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { unwrap } from '@stowage/api-client';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { serverForTests } from '../../../../testing/server';
import { HOUR } from '../base/clock';
import { withoutLocation } from '../media/location/location';
import { box, LOCATED, locatedPhoto, showsLocation } from './testing/located-files';
import { get, ownerWith } from './testing/requests';
import { findLocation } from './without-location';

describe.each(Object.entries(LOCATED))('%s', (_, make) => {
  test('loses its location, and neither its length nor its other metadata', async () => {
    const stored = await make();
    const served = await withoutLocation(stored);
    expect([await showsLocation(stored), await showsLocation(served)]).toEqual([true, false]);
    expect(served.length).toBe(stored.length);
    expect(served.includes('Test Camera')).toBe(stored.includes('Test Camera'));
  });

  test('is served at its own length however it is damaged', async () => {
    const stored = await make();
    const damage = fc.array(fc.tuple(fc.nat(stored.length - 1), fc.nat(255)), { maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(damage, fc.nat(stored.length), async (changes, length) => {
        const damaged = Buffer.from(stored);
        for (const [at, byte] of changes) damaged[at] = byte;
        expect(await withoutLocation(damaged.subarray(0, length))).toHaveLength(length);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test.each(['jpeg', 'png', 'webp', 'avif'])(
  'a %s keeps its pixels, its orientation and its colour',
  async (format) => {
    const stored = await locatedPhoto(format);
    const look = async (bytes) => {
      const { orientation, icc, autoOrient } = await sharp(bytes).metadata();
      return { orientation, icc, autoOrient, pixels: await sharp(bytes).raw().toBuffer() };
    };
    const before = await look(stored);
    expect(before).toMatchObject({ icc: expect.any(Buffer), autoOrient: { width: 16 } });
    expect(await look(await withoutLocation(stored))).toEqual(before);
  },
);

test('a file whose search would not end is refused, and not served unchecked', async () => {
  const boxes = Array(20_000).fill(box('©xyz', '+1'));
  await expect(withoutLocation(box('moov', ...boxes))).rejects.toThrow('needs a signed URL');
});

test('a scan of many pages is searched with one pass over its bytes', async () => {
  const raw = { width: 100, height: 100 * 500, pageHeight: 100, channels: 3 } as const;
  const tiff = await sharp(Buffer.alloc(15_000_000), { raw })
    .tiff({ compression: 'none' })
    .toBuffer();
  expect((await sharp(tiff).metadata()).pages).toBe(500);
  const read = vi.fn(async ({ start, end }) => Readable.from([tiff.subarray(start, end + 1)]));
  expect(await findLocation({ metadata: { size: tiff.length }, read })).toEqual([]);
  expect(read).toHaveBeenCalledTimes(15);
});

describe('delivery', () => {
  const server = serverForTests();

  test.each([
    ['by default', {}, 'jpg'],
    ['in Development Mode', { devMode: true }, 'jpg'],
    ['for an Allowed Domain', { secure: true, allowedDomains: ['example.com'] }, 'jpg'],
    ['under the wrong extension', {}, 'txt'],
  ])('gives a location only to a signed URL, %s', async (_, settings, extension) => {
    const { upload, files } = await ownerWith(server, settings);
    const stored = await locatedPhoto('jpeg');
    const { latestUrl, uuid } = await upload(`/a.${extension}`, stored);
    const headers = { referer: 'https://example.com/' };
    const signed = `${await unwrap(files.sign({ uuid, expiresIn: 60 }))}&download`;

    const original = await get(signed);
    expect(original.bytes).toEqual(stored);
    expect(original.headers['cache-control']).not.toContain('public');
    const blanked = await withoutLocation(stored);
    for (const url of [latestUrl, `${latestUrl}?download`, signed.replace('signature=', '$&x')]) {
      // With compression, which `fetch` asks for, and with the ETag of the stored bytes.
      const response = await fetch(url, {
        headers: { ...headers, 'if-none-match': original.headers.etag },
      });
      expect(Buffer.from(await response.arrayBuffer()), url).toEqual(blanked);
    }
    server.skip(HOUR);
    expect((await get(signed, headers)).bytes).toEqual(blanked);
  });

  test('blanks a file that is streamed, in any range', async () => {
    const { upload } = await ownerWith(server);
    const movie = await LOCATED['a movie from an iPhone']();
    const [head, tail] = [movie.subarray(0, 16), movie.subarray(16)];
    const stored = Buffer.concat([head, box('mdat', randomBytes(5_000_000)), tail]);
    const { url } = await upload(`/${randomUUID()}.mov`, stored);
    const blanked = await withoutLocation(stored);

    expect(await showsLocation(blanked)).toBe(false);
    expect((await get(url)).bytes.equals(blanked)).toBe(true);
    expect((await get(url, {}, 'HEAD')).headers['content-length']).toBe(String(stored.length));
    for (const length of [1, 10, 30, 45, 300]) {
      const { bytes } = await get(url, { range: `bytes=-${length}` });
      expect(bytes).toEqual(blanked.subarray(-length));
    }
  });

  test('gives out the location while the workspace has that turned on', async () => {
    const { upload, save } = await ownerWith(server);
    const { url } = await upload('/a.jpg', await locatedPhoto('jpeg'));
    for (const keepLocation of [true, false]) {
      await save({ keepLocation });
      expect(await showsLocation((await get(url)).bytes)).toBe(keepLocation);
    }
  });
});
