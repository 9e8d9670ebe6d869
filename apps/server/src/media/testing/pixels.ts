import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

export const metadataOf = (bytes) => sharp(bytes, { animated: true }).metadata();

/** The values as they are stored, whatever profile goes with them. `at` gives one pixel's RGBA. */
export async function pixelsOf(bytes) {
  const image = sharp(bytes, { ignoreIcc: true }).toColourspace('srgb').ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const at = (x, y) => [...data.subarray((y * info.width + x) * 4).subarray(0, 4)];
  return { data, at };
}

/** The mean absolute error between the colours of two images of one size, from 0 to 1. */
export async function distance(a, b) {
  const [first, second] = [(await pixelsOf(a)).data, (await pixelsOf(b)).data];
  if (first.length !== second.length) throw new Error('The images differ in size.');
  const total = first.reduce((sum, value, at) => sum + Math.abs(value - second[at]), 0);
  return total / 255 / ((first.length * 3) / 4);
}

export function plain(background, width = 64, height = 64) {
  return sharp({ create: { width, height, channels: 4, background } });
}

/** A red square on a transparent ground, as a PNG that is not compressed at all. */
export function sticker() {
  const margins = { top: 32, right: 32, bottom: 32, left: 32, background: 'transparent' };
  return plain('red').extend(margins).png({ compressionLevel: 0 }).toBuffer();
}

/** Three frames, as a `gif` or a `webp`. */
export async function animation(format) {
  const frames = ['red', 'green', 'blue'].map((colour) => plain(colour).png().toBuffer());
  return sharp(await Promise.all(frames), { join: { animated: true } })
    .toFormat(format, { delay: [100, 100, 100] })
    .toBuffer();
}

/** An APNG of two frames, which sharp can't write. */
export function animatedPng(side = 64) {
  const numbers = (...values) => Buffer.from(new Uint32Array(values).buffer).swap32();
  const chunk = (name, ...parts) => {
    const content = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([numbers(content.length - 4), content, numbers(crc32(content))]);
  };
  const control = (sequence) =>
    chunk('fcTL', numbers(sequence, side, side, 0, 0), Buffer.from([0, 1, 0, 10, 0, 0]));
  const frame = (grey) =>
    deflateSync(Buffer.alloc((side + 1) * side, Buffer.from([0, ...Array(side).fill(grey)])), {
      level: 0,
    });
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', numbers(side, side), Buffer.from([8, 0, 0, 0, 0])),
    chunk('acTL', numbers(2, 0)),
    control(0),
    chunk('IDAT', frame(50)),
    control(1),
    chunk('fdAT', numbers(2), frame(200)),
    chunk('IEND'),
  ]);
}
