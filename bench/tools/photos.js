import sharp from 'sharp';
import { photo } from '../../testing/images';

const SIZE = { width: 4000, height: 3000 };

/** With a camera's grain, without which it would be a tenth of the size and decode too fast. */
export async function grainyPhoto() {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 };
  const input = { create: { ...SIZE, channels: 3, background: 'gray', noise } };
  return sharp(await photo(SIZE))
    .composite([{ input, blend: 'overlay' }])
    .jpeg({ quality: 90 })
    .toBuffer();
}
