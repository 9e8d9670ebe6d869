import sharp from 'sharp';
import { expect, test } from 'vitest';
import { photo } from '../../../../testing/images';
import { optimizeUpload } from './optimize-upload';
import { animatedPng, animation, distance, metadataOf, plain, sticker } from './testing/pixels';

test('a photo shrinks, and stays upright and in its colours', async () => {
  const sideways = sharp(await photo({ orientation: 6 })).keepExif();
  const original = await sideways.withIccProfile('p3').jpeg({ quality: 95 }).toBuffer();
  const optimized = await optimizeUpload('a.jpg', original);
  expect(optimized.length).toBeLessThan(original.length);
  expect(await metadataOf(optimized)).toMatchObject({
    format: 'jpeg',
    autoOrient: { width: 600, height: 800 },
    icc: (await metadataOf(original)).icc,
  });
  const shown = (bytes) => sharp(bytes).autoOrient().png().toBuffer();
  expect(await distance(await shown(optimized), await shown(original))).toBeLessThan(0.01);
});

test.each([
  ['a.png', sticker],
  [
    'a.webp',
    async () =>
      sharp(await photo({ width: 200, height: 150 }))
        .ensureAlpha(0.5)
        .webp({ lossless: true, effort: 0, quality: 1 })
        .toBuffer(),
  ],
])('%s, being lossless, keeps every pixel and its transparency', async (name, make) => {
  const original = await make();
  const optimized = await optimizeUpload(name, original);
  expect(optimized.length).toBeLessThan(original.length);
  expect(await distance(optimized, original)).toBe(0);
});

test.each([
  ['an animated PNG', 'a.png', animatedPng],
  ['an animated WebP', 'a.webp', () => animation('webp')],
  ['an animated GIF under another name', 'a.png', () => animation('gif')],
  [
    'a 16-bit PNG',
    'a.png',
    () => plain('red').toColourspace('rgb16').png({ compressionLevel: 0 }).toBuffer(),
  ],
  [
    'what would grow',
    'a.png',
    async () =>
      sharp(await photo())
        .png({ colours: 16 })
        .toBuffer(),
  ],
  ['a damaged photo', 'a.jpg', async () => (await photo()).subarray(0, 9000)],
  ['an empty file', 'a.jpg', () => Buffer.alloc(0)],
  ['a photo that is not named as one', 'a.bin', photo],
])('%s is kept as it is', async (_, name, make) => {
  expect(await optimizeUpload(name, await make())).toBeNull();
});
