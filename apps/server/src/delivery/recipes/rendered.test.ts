import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { serverForTests } from '../../../../../testing/server';
import { LOCKED, leftHalf, pdfOf } from '../../media/testing/documents';
import { metadataOf, pixelsOf, plain } from '../../media/testing/pixels';
import { CHROME_ACCEPT, get, ownerWith } from '../testing/requests';

const server = serverForTests();
let owner: Awaited<ReturnType<typeof ownerWith>>;

const stored = async (extension, bytes) =>
  owner.upload(`/${randomUUID()}.${extension}`, await bytes);
const heic = (name) => readFile(new URL(`../../media/testing/${name}.heic`, import.meta.url));

async function expectColour(bytes, [x, y], rgb) {
  const found = (await pixelsOf(bytes)).at(x, y).slice(0, 3);
  const errors = found.map((value, channel) => Math.abs(value - rgb[channel]));
  expect(Math.max(...errors), `${found} at ${x}, ${y}`).toBeLessThan(8);
}

beforeAll(async () => {
  owner = await ownerWith(server);
});

describe('a HEIC', () => {
  // Each is orange on top and blue below, once it is upright and in sRGB.
  test.each(['turned-with-p3-profile', 'p3-by-name'])('%s is upright and in sRGB', async (name) => {
    const file = await stored('HEIC', heic(name));
    expect(file).toMatchObject({ width: 64, height: 128 });
    const { bytes, type } = await get(`${file.url}&w=32`);
    expect(type).toBe('image/jpeg');
    expect(await metadataOf(bytes)).toMatchObject({ width: 32, height: 64, hasProfile: false });
    await expectColour(bytes, [16, 8], [240, 100, 20]);
    await expectColour(bytes, [16, 56], [20, 80, 220]);
  });

  test("is one under a camera's .HIF too, whose content a token can check", async () => {
    const { upload, files } = await owner.customer({ checkContent: true });
    const file = await upload('/DSC_1.HIF', await heic('p3-by-name'));
    expect(file).toMatchObject({ contentType: 'image/heif', width: 64, height: 128 });
    expect((await get(file.thumbnailUrl, { accept: CHROME_ACCEPT })).type).toBe('image/avif');
    expect((await files.upload({ file: new Blob([pdfOf([])]), name: 'b.HIF' })).status).toBe(415);
  });

  test('is served as stored, and its thumbnailUrl as the browser can show it', async () => {
    const { url, thumbnailUrl } = await stored('heic', heic('p3-by-name'));
    const accept = CHROME_ACCEPT;
    expect((await get(url, { accept })).type).toBe('image/heic');
    expect((await get(thumbnailUrl, { accept })).type).toBe('image/avif');
  });
});

describe('a PDF', () => {
  const pages = pdfOf([leftHalf('1 0 0'), leftHalf('0 0 1')]);

  test('gives any page as an image, at any size', async () => {
    const { url, thumbnailUrl } = await stored('pdf', pages);
    const first = await get(thumbnailUrl);
    expect(await metadataOf(first.bytes)).toMatchObject({
      format: 'jpeg',
      width: 400,
      height: 200,
    });
    await expectColour(first.bytes, [50, 50], [255, 0, 0]);
    await expectColour(first.bytes, [350, 50], [255, 255, 255]);

    const second = await get(`${url}&page=2&w=600&h=600&gravity=west&f=png`);
    expect(await metadataOf(second.bytes)).toMatchObject({
      format: 'png',
      width: 600,
      height: 600,
    });
    await expectColour(second.bytes, [590, 300], [0, 0, 255]);
  });

  test('is served as stored unless a page and an image are both asked for', async () => {
    const { url } = await stored('pdf', pages);
    for (const query of [
      'page=2',
      'page=2&h=9f8a7c',
      'page=last',
      'w=100',
      'page=1&w=100&download',
    ]) {
      expect((await get(`${url}&${query}`)).bytes.equals(pages), query).toBe(true);
    }
    expect((await get(`${url}&page=0&w=100`)).status).toBe(400);
  });

  test('that is turned is drawn turned', async () => {
    const { thumbnailUrl } = await stored(
      'pdf',
      pdfOf([leftHalf('1 0 0')], { page: '/Rotate 90' }),
    );
    const { bytes } = await get(`${thumbnailUrl}&w=50`);
    expect(await metadataOf(bytes)).toMatchObject({ width: 50, height: 100 });
    await expectColour(bytes, [25, 10], [255, 0, 0]);
  });
});

test.each([
  ['a page that is not there', 'pdf', () => pdfOf(['']), 'has 1 page'],
  ['a locked PDF', 'pdf', () => pdfOf(['', ''], { trailer: LOCKED }), 'Password'],
  ['a damaged PDF', 'pdf', () => 'not a PDF', 'corrupted'],
  [
    'a HEIC that is cut short',
    'heic',
    async () => (await heic('p3-by-name')).subarray(0, -40),
    'HEIF|heif',
  ],
])('%s is a 422 with the cause', async (_, extension, make, cause) => {
  const { url } = await stored(extension, make());
  const { status, bytes } = await get(`${url}&page=2&w=100`);
  expect([status, String(bytes)]).toEqual([422, expect.stringMatching(cause)]);
});

describe('a page that takes too long', () => {
  const server = serverForTests({ TRANSFORM_TIMEOUT: '1', TRANSFORM_CONCURRENCY: '1' });

  test('is given up, and the next image is made', async () => {
    const { upload } = await ownerWith(server);
    const slow = await upload('/slow.pdf', pdfOf(['0 0 m 200 100 l 0 100 l f '.repeat(100_000)]));
    const next = await upload('/next.png', await plain('red').png().toBuffer());
    expect((await get(`${slow.thumbnailUrl}&w=4000`)).status).toBe(503);
    await expect
      .poll(async () => (await get(`${next.url}&w=10`)).status, { timeout: 20_000 })
      .toBe(200);
  });
});

test('gravity picks the part that is kept, of the photo as it is shown', async () => {
  const spot = { input: await plain('#f80', 40, 40).png().toBuffer(), left: 0, top: 0 };
  // Stored on its side, so that the orange end is its top.
  const sideways = plain('grey', 160, 40).composite([spot]).withMetadata({ orientation: 6 });
  const { url } = await stored(
    'jpg',
    sharp(await sideways.jpeg().toBuffer())
      .keepMetadata()
      .toBuffer(),
  );
  for (const [gravity, rgb] of Object.entries({
    north: [255, 136, 0],
    attention: [255, 136, 0],
    center: [128, 128, 128],
    south: [128, 128, 128],
  })) {
    await expectColour((await get(`${url}&w=20&h=20&gravity=${gravity}`)).bytes, [10, 6], rgb);
  }
  expect((await get(`${url}&w=20&h=20&gravity=up`)).status).toBe(400);
});

test('only a file that can be drawn has a thumbnailUrl', async () => {
  const image = await stored('png', plain('red').png().toBuffer());
  expect(image.thumbnailUrl).toBe(image.url);
  expect((await stored('txt', 'text')).thumbnailUrl).toBeNull();
  expect((await stored('pdf', '')).thumbnailUrl).toBeNull();
});
