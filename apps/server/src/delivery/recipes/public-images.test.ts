import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { serverForTests } from '../../../../../testing/server';
import { distance, metadataOf, pixelsOf } from '../../media/testing/pixels';
import { CHROME_ACCEPT, get, ownerWith } from '../testing/requests';

/** Other people's images, which the repository doesn't carry. The tests name each by its path there. */
const FOLDER = process.env.PUBLIC_TEST_IMAGES;

const server = serverForTests();
const chrome = { accept: CHROME_ACCEPT };
const uploads = new Map();
let owner: Awaited<ReturnType<typeof ownerWith>>;

beforeAll(async () => {
  owner = await ownerWith(server);
});

beforeEach(({ skip }) => {
  skip(!FOLDER, 'Set PUBLIC_TEST_IMAGES to the folder that holds the public test images.');
});

const original = (path) => readFile(join(FOLDER, path));

/** PngSuite's files declare a gamma of 1, so a browser shows their values as linear light. */
async function asShown(path) {
  if (!path.startsWith('pngsuite/')) return original(path);
  const image = sharp(await original(path)).ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const toSrgb = (light) =>
    light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055;
  const shown = data.map((value, at) =>
    at % 4 === 3 ? value : Math.round(255 * toSrgb(value / 255)),
  );
  const { width, height, channels } = info;
  return sharp(shown, { raw: { width, height, channels } }).png().toBuffer();
}

async function deliver(path, query = '', headers?) {
  if (!uploads.has(path)) uploads.set(path, await owner.upload(`/${path}`, await original(path)));
  return get(`${uploads.get(path).url}&${query}`, headers);
}

const variant = async (path, query) => (await deliver(path, query)).bytes;

test.each([
  ['colour/P3-sRGB-color-bars.png', 'w=500', 500, 400, 'image/png'],
  ['colour/apple_gainmap_old.jpg', 'w=192', 192, 256, 'image/jpeg'],
  ['colour/flower_progressive.jpg', 'w=300', 300, 200, 'image/jpeg'],
  ['modern/paris_icc_exif_xmp.avif', 'w=200', 200, 150, 'image/avif'],
  ['orientation/Landscape_1.jpg', 'w=300', 300, 200, 'image/jpeg'],
  ['orientation/Landscape_3.jpg', 'w=300', 300, 200, 'image/jpeg'],
  ['orientation/Landscape_6.jpg', 'w=300', 300, 200, 'image/jpeg'],
  ['orientation/Landscape_8.jpg', 'w=300', 300, 200, 'image/jpeg'],
  ['orientation/Portrait_6.jpg', 'w=300', 300, 450, 'image/jpeg'],
  ['photos/chelsea.png', 'w=100&h=100', 100, 100, 'image/png'],
  ['photos/coffee.png', 'w=300', 300, 200, 'image/png'],
  ['photos/dog_exif_extended_xmp_icc.jpg', 'w=300', 300, 400, 'image/jpeg'],
  ['pngsuite/basn2c16.png', 'w=16', 16, 16, 'image/png'],
  ['pngsuite/s01n3p01.png', 'w=100&h=50', 1, 1, 'image/png'],
])('%s with ?%s is %i by %i, and bare of metadata', async (path, query, width, height, type) => {
  const response = await deliver(path, query);
  const metadata = await metadataOf(response.bytes);
  expect(response.type).toBe(type);
  expect(metadata).toMatchObject({ width, height, mediaType: type });
  for (const tag of ['exif', 'xmp', 'icc', 'orientation']) expect(metadata[tag]).toBeUndefined();
});

test.each([3, 6, 8])('orientation %i is turned upright', async (orientation) => {
  const landscape = (number) => variant(`orientation/Landscape_${number}.jpg`, 'w=300');
  expect(await distance(await landscape(orientation), await landscape(1))).toBeLessThan(0.03);
});

test.each([
  ['orientation/Portrait_6.jpg', 90, 300],
  ['photos/dog_exif_extended_xmp_icc.jpg', 90, 300],
  ['colour/flower_progressive.jpg', 0, 300],
  ['pngsuite/basi2c08.png', 0, 32],
  ['pngsuite/basi6a08.png', 0, 32],
  ['pngsuite/basn0g16.png', 0, 32],
  ['pngsuite/basn2c16.png', 0, 16],
])('%s shows the whole picture, turned by %i degrees', async (path, angle, width) => {
  const turned = sharp(await asShown(path)).rotate(angle);
  const expected = await turned.resize(width).png().toBuffer();
  expect(await distance(await variant(path, `w=${width}&f=png`), expected)).toBeLessThan(0.01);
});

test.each(['colour/apple_gainmap_old.jpg', 'modern/paris_icc_exif_xmp.avif'])(
  '%s is downloaded with its pixels, and without its location',
  async (path) => {
    const [stored, served] = [await original(path), await variant(path, 'download')];
    // GPSLatitudeRef's tag, type and count, in either byte order.
    const hasLatitude = async (bytes) =>
      /0001000200000002|0100020002000000/.test((await metadataOf(bytes)).exif.toString('hex'));
    expect([await hasLatitude(stored), await hasLatitude(served)]).toEqual([true, false]);
    expect([served.length, await distance(served, stored)]).toEqual([stored.length, 0]);
  },
);

test('a P3 profile is converted, not dropped', async () => {
  const path = 'colour/P3-sRGB-color-bars.png';
  const source = await original(path);
  const resized = (ignoreIcc) => sharp(source, { ignoreIcc }).resize(500).toBuffer();
  const delivered = await variant(path, 'w=500');
  expect(await distance(delivered, await resized(false))).toBeLessThan(0.005);
  expect(await distance(delivered, await resized(true))).toBeGreaterThan(0.04);
});

test('a square crop of an odd width is not stretched', async () => {
  const middle = { left: 75, top: 0, width: 300, height: 300 };
  const cropped = sharp(await original('photos/chelsea.png')).extract(middle);
  const delivered = await variant('photos/chelsea.png', 'w=100&h=100');
  expect(await distance(delivered, await cropped.resize(100).toBuffer())).toBeLessThan(0.03);
});

test('a photo as PNG is not cut to 256 colours', async () => {
  const { data } = await pixelsOf(await variant('photos/coffee.png', 'w=300&q=50'));
  expect(new Set(new Uint32Array(new Uint8Array(data).buffer)).size).toBeGreaterThan(10_000);
});

test('16-bit grey stays a neutral ramp', async () => {
  const { at } = await pixelsOf(await variant('pngsuite/basn0g16.png', 'w=16'));
  const row = Array.from({ length: 16 }, (_, x) => at(x, 0));
  expect(row.every(([red, green, blue]) => red === green && green === blue)).toBe(true);
  expect(new Set(row.map(([red]) => red)).size).toBeGreaterThan(12);
});

test.each(['basi6a08', 'basn4a08', 'basn4a16', 'tbbn3p08', 'tm3n3p02'])(
  '%s keeps its alpha, or is flattened onto white',
  async (name) => {
    const path = `pngsuite/${name}.png`;
    const source = await original(path);
    const alphaOf = (bytes) => sharp(bytes).extractChannel('alpha').png().toBuffer();
    for (const format of ['png', 'webp', 'avif']) {
      const alpha = await alphaOf(await variant(path, `w=32&f=${format}`));
      expect(await distance(alpha, await alphaOf(source)), format).toBeLessThan(0.02);
    }
    const onWhite = await sharp(await asShown(path))
      .flatten({ background: 'white' })
      .toBuffer();
    expect(await distance(await variant(path, 'w=32&f=jpeg'), onWhite)).toBeLessThan(0.05);
  },
);

test.each([{}, chrome])('animations keep their frames under %o', async (headers) => {
  const resized = async (path, query) => metadataOf((await deliver(path, query, headers)).bytes);
  expect(await resized('animated/random_lossless.webp', 'w=32')).toMatchObject({
    width: 32,
    pageHeight: 32,
    delay: [100, 100, 100],
    loop: 0,
  });
  const squares = await resized('animated/rotating-squares.gif', 'w=40');
  expect(squares).toMatchObject({ width: 40, pageHeight: 40, hasAlpha: true, loop: 0 });
  expect(squares.delay.reduce((total, delay) => total + delay)).toBe(900);
});

test.each([
  ['animated/colors-animated-8bpc.avif', 'w=50', 'image/avif'],
  ['modern/RGB_8__128x128.heic', '', 'image/heic'],
  ['modern/RGB_8__128x128.heic', 'download', 'image/heic'],
  ['svg/folder.svg', 'w=100&h=100', 'image/svg+xml; charset=utf-8'],
  ['svg/plum-blossom.svg', 'w=100', 'image/svg+xml; charset=utf-8'],
])('%s with ?%s is served as stored', async (path, query, type) => {
  const response = await deliver(path, query, chrome);
  expect([response.type, response.bytes.equals(await original(path))]).toEqual([type, true]);
  const policy = path.endsWith('.svg') ? 'sandbox' : undefined;
  expect(response.headers['content-security-policy']).toBe(policy);
});

test('a HEIC is resized', async () => {
  const { bytes } = await deliver('modern/RGB_8__128x128.heic', 'w=50');
  expect(await metadataOf(bytes)).toMatchObject({ format: 'jpeg', width: 50, height: 50 });
});
