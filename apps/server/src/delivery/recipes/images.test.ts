import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { serverForTests } from '../../../../../testing/server';
import { withChunk } from '../../media/images/png-chunks';
import { optimizeUpload } from '../../media/optimize-upload';
import {
  animatedPng,
  animation,
  distance,
  metadataOf,
  pixelsOf,
  plain,
  sticker,
} from '../../media/testing/pixels';
import { CHROME_ACCEPT, get, ownerWith, statusAt } from '../testing/requests';

const server = serverForTests();
const chrome = { accept: CHROME_ACCEPT };
let owner: Awaited<ReturnType<typeof ownerWith>>;
let photoUrl: string;

const stored = async (extension, bytes) =>
  (await owner.upload(`/${randomUUID()}.${extension}`, await bytes)).url;

beforeAll(async () => {
  owner = await ownerWith(server);
  photoUrl = await stored('jpg', photo());
});

describe('an 800 by 600 photo', () => {
  test.each([
    ['w=200', 200, 150],
    ['h=60', 80, 60],
    ['w=200&fit=fill', 200, 150],
    ['w=100&h=100', 100, 100],
    ['w=100&h=100&fit=inside', 100, 75],
    ['w=100&h=100&fit=contain', 100, 100],
    ['w=100&h=100&fit=fill', 100, 100],
    ['w=100&dpr=2', 200, 150],
    ['h=60&dpr=1.5', 120, 90],
    ['w=4000', 800, 600],
    ['w=4000&h=4000', 600, 600],
    ['w=4000&h=4000&fit=contain', 800, 800],
    ['w=200&f=png&download', 800, 600],
    ['unknown=1', 800, 600],
    ['h=9f8a7c', 800, 600],
    ['w=200&h=Xk3_9aQz', 200, 150],
    ['w=200&f=jpg', 200, 150],
  ])('with ?%s is %i by %i', async (query, width, height) => {
    const { bytes } = await get(`${photoUrl}&${query}`);
    expect(await metadataOf(bytes)).toMatchObject({ format: 'jpeg', width, height });
  });

  test.each(['avif', 'webp', 'jpeg', 'png'])('is converted by ?f=%s', async (format) => {
    const { type, bytes, headers } = await get(`${photoUrl}&w=50&f=${format}`, chrome);
    expect([type, headers.vary]).toEqual([`image/${format}`, undefined]);
    expect((await metadataOf(bytes)).mediaType).toBe(type);
  });

  test.each(['avif', 'webp', 'jpeg'])('grows with ?q as %s, and 80 is the default', async (f) => {
    const sizeWith = async (query) => (await get(`${photoUrl}&w=200&f=${f}${query}`)).bytes.length;
    expect(await sizeWith('&q=1')).toBeLessThan(await sizeWith(''));
    expect(await sizeWith('&q=80')).toBe(await sizeWith(''));
    expect(await sizeWith('&q=100')).toBeGreaterThan(await sizeWith(''));
  });

  test.each(['w=0', 'w=8193', 'h=1.5', 'w=wide', 'w=', 'fit=crop', 'dpr=5', 'q=101', 'f=bmp'])(
    'refuses ?%s, and names the parameter',
    async (query) => {
      const { status, text } = await get(`${photoUrl}&${query}`);
      expect(status).toBe(400);
      expect(JSON.parse(text).message).toMatch(`${query.split('=')[0]}: Must be`);
    },
  );
});

test('cover crops, contain pads and fill squeezes', async () => {
  const stripe = { left: 40, background: 'blue' };
  const url = await stored('png', plain('red', 160, 100).extend(stripe).png().toBuffer());
  const cornerWith = async (query) =>
    (await pixelsOf((await get(`${url}&w=50&h=50&${query}`)).bytes)).at(1, 1);
  expect(await cornerWith('fit=cover')).toEqual([255, 0, 0, 255]);
  expect(await cornerWith('fit=fill')).toEqual([0, 0, 255, 255]);
  expect((await cornerWith('fit=contain'))[3]).toBe(0);
  expect(Math.min(...(await cornerWith('fit=contain&f=jpeg&q=100')))).toBeGreaterThan(245);
});

describe('On Fly', () => {
  test.each([
    [CHROME_ACCEPT, 'image/avif'],
    ['image/webp,*/*', 'image/webp'],
    ['image/avif;q=0, image/webp;q=0.5', 'image/webp'],
    ['image/*,*/*', 'image/jpeg'],
  ])('answers Accept: %s with %s', async (accept, type) => {
    for (const url of [photoUrl, `${photoUrl}&w=50`]) {
      expect(await get(url, { accept })).toMatchObject({ type, headers: { vary: 'Accept' } });
    }
  });

  test('keeps Cloudflare from caching what Accept has chosen, and nothing else', async () => {
    const ruleAt = async (url) => (await get(url)).headers['cloudflare-cdn-cache-control'];
    expect([await ruleAt(photoUrl), await ruleAt(`${photoUrl}&f=png`)]).toEqual([
      'no-store',
      undefined,
    ]);
  });

  test('gives each format its own ETag', async () => {
    const { etag } = (await get(photoUrl, chrome)).headers;
    expect(await statusAt(photoUrl, { ...chrome, 'if-none-match': etag })).toBe(304);
    expect(await statusAt(photoUrl, { 'if-none-match': etag })).toBe(200);
  });

  test('serves the stored bytes when they are smaller, or for a download', async () => {
    const dot = await plain('red', 1, 1).webp().toBuffer();
    expect(await get(await stored('webp', dot), chrome)).toMatchObject({
      type: 'image/webp',
      bytes: dot,
    });
    expect((await get(`${photoUrl}&download`, chrome)).bytes.equals(await photo())).toBe(true);
  });

  test('when off, leaves the format alone unless the URL asks', async () => {
    const { upload } = await ownerWith(server, { optimizeOnFly: false });
    const { url } = await upload('/a.jpg', await photo());
    const { bytes, headers } = await get(url, chrome);
    expect([bytes.equals(await photo()), headers.vary]).toEqual([true, undefined]);
    expect((await get(`${url}&w=50`, chrome)).type).toBe('image/jpeg');
    expect((await get(`${url}&w=50&f=auto`, chrome)).type).toBe('image/avif');
  });
});

test.each([
  ['On Fly & On Upload', true, true],
  ['On Fly', true, false],
  ['On Upload', false, true],
  ['Disabled', false, false],
])('Image Optimization "%s" does what it says', async (_, optimizeOnFly, optimizeOnUpload) => {
  const { upload } = await ownerWith(server, { optimizeOnFly, optimizeOnUpload });
  const original = await photo();
  const { url } = await upload('/a.jpg', original);
  expect((await get(url, chrome)).type).toBe(optimizeOnFly ? 'image/avif' : 'image/jpeg');
  expect((await get(`${url}&download`)).bytes.length < original.length).toBe(optimizeOnUpload);
  expect((await metadataOf((await get(`${url}&w=50`, chrome)).bytes)).width).toBe(50);
});

test('?f=auto gives no WebP to a browser that does not name it', async () => {
  const url = await stored('webp', plain('red').webp().toBuffer());
  expect((await get(`${url}&w=10&f=auto`)).type).toBe('image/jpeg');
});

test('a photo from a phone comes out upright and without metadata', async () => {
  const located = sharp(await photo())
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .withMetadata({ orientation: 6 });
  const { bytes } = await get(`${await stored('jpg', located.toBuffer())}&w=300`);
  const { width, height, exif, icc, orientation } = await metadataOf(bytes);
  expect({ width, height, exif, icc, orientation }).toEqual({ width: 300, height: 400 });
});

test.each(['srgb', 'rgb16'])('a wide-gamut image in %s comes out in sRGB', async (space) => {
  const inP3 = await plain('rgb(200, 60, 40)').withIccProfile('p3').png().toBuffer();
  const source = sharp(inP3).keepIccProfile().toColourspace(space).png().toBuffer();
  const { bytes } = await get(`${await stored('png', source)}&w=10`);
  const [red, green, blue] = (await pixelsOf(bytes)).at(5, 5);
  expect(Math.hypot(red - 200, green - 60, blue - 40)).toBeLessThan(4);
});

test('transparency is kept, or flattened onto white in a JPEG', async () => {
  const url = await stored('png', sticker());
  const cornerAs = async (f) => (await pixelsOf((await get(`${url}&w=64&f=${f}`)).bytes)).at(0, 0);
  for (const format of ['png', 'webp', 'avif']) expect((await cornerAs(format))[3]).toBe(0);
  expect(await cornerAs('jpeg')).toEqual([255, 255, 255, 255]);
});

describe('an animation', () => {
  const queries = ['w=32', 'w=32&h=16', 'w=32&f=jpeg', 'w=32&f=avif', 'w=32&f=webp', ''];

  test.each(['gif', 'webp'])('in %s keeps its frames, whatever is asked', async (format) => {
    const url = await stored(format, animation(format));
    for (const query of queries) {
      const { bytes, type } = await get(`${url}&${query}`, chrome);
      expect(await metadataOf(bytes), query).toMatchObject({
        mediaType: type,
        width: query ? 32 : 64,
        delay: [100, 100, 100],
      });
    }
  });

  test('in PNG is served as stored', async () => {
    const url = await stored('png', animatedPng());
    expect((await metadataOf(animatedPng())).width).toBe(64);
    for (const query of queries) {
      expect((await get(`${url}&${query}`, chrome)).bytes.equals(animatedPng())).toBe(true);
    }
  });
});

test.each([
  ['is no image', 'not an image', /cannot be transformed/],
  [
    'is an SVG in disguise',
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    /not a/,
  ],
  ['ends in its header', photo().then((bytes) => bytes.subarray(0, 100)), /cannot be transformed/],
  ['has too many pixels', photo().then(claimingSides(11_000)), /120 megapixels/],
])('what %s is not resized, but is still served', async (_, content, reason) => {
  const url = await stored('jpg', content);
  expect(await get(`${url}&w=10`)).toMatchObject({
    status: 422,
    text: expect.stringMatching(reason),
  });
  expect((await get(url, chrome)).bytes.equals(Buffer.from(await content))).toBe(true);
});

test('a JPEG without its end is resized as a browser shows it', async () => {
  const { bytes } = await get(`${await stored('jpg', (await photo()).subarray(0, -400))}&w=80`);
  expect(await distance(bytes, (await get(`${photoUrl}&w=80`)).bytes)).toBeLessThan(0.05);
});

test('what would take too much memory gets a cheaper format, or is refused', async () => {
  const url = await stored('jpg', plain('teal', 6000, 4000).jpeg().toBuffer());
  const accept = 'image/avif,*/*';
  expect(await get(`${url}&q=70`, { accept })).toMatchObject({ status: 200, type: 'image/jpeg' });
  expect((await get(`${url}&w=600`, { accept })).type).toBe('image/avif');
  expect(await get(`${url}&f=avif`)).toMatchObject({
    status: 422,
    text: expect.stringContaining('too much memory'),
  });
});

describe('a lossless image', () => {
  const drawing = async () => sharp(await photo({ width: 200, height: 150 }));

  test('keeps its pixels at its plain URL, unless asked for a quality', async () => {
    const png = await (await drawing()).png({ compressionLevel: 1 }).toBuffer();
    const url = await stored('png', png);
    const { type, bytes } = await get(url, chrome);
    expect([type, await distance(bytes, png)]).toEqual(['image/webp', 0]);
    expect((await get(`${url}&q=80`, chrome)).type).toBe('image/avif');
  });

  test('of 16 bits is served as stored', async () => {
    const png = await (await drawing()).toColourspace('grey16').png().toBuffer();
    expect((await get(await stored('png', png), chrome)).bytes.equals(png)).toBe(true);
  });
});

const DISPLAY_P3 = [31_270, 32_900, 68_000, 32_000, 26_500, 69_000, 15_000, 6_000];

// The colours are those that Chromium shows for the stored file.
test.each([
  [{ gAMA: [100_000] }, [229, 133, 110]],
  [{ gAMA: [45_455], cHRM: DISPLAY_P3 }, [219, 37, 13]],
])('a PNG with %j looks the same in a variant', async (chunks, expected) => {
  let png = await plain('rgb(200, 60, 40)').png({ compressionLevel: 0 }).toBuffer();
  for (const [name, values] of Object.entries(chunks)) {
    png = withChunk(png, name, Buffer.from(new Uint32Array(values).buffer).swap32());
  }
  const url = await stored('png', png);
  const pixel = (await pixelsOf((await get(`${url}&w=10`)).bytes)).at(5, 5);
  expect(Math.hypot(...expected.map((value, at) => value - pixel[at]))).toBeLessThan(2);
  expect((await get(url, chrome)).bytes.equals(png)).toBe(true);
  expect(await optimizeUpload('a.png', png)).toBeNull();
});

/** Rewrites the height and width in a JPEG's frame header. */
function claimingSides(side) {
  return (jpeg) => {
    const header = jpeg.indexOf(Buffer.from([0xff, 0xc0, 0, 17]));
    jpeg.writeUInt16BE(side, header + 5);
    jpeg.writeUInt16BE(side, header + 7);
    return jpeg;
  };
}
