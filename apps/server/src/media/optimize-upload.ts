import sharp, { type Sharp } from 'sharp';
import { contentTypeOf } from './content-types';
import { hasHiddenFrames, isLosslessWebp } from './images/containers';
import { formatOf } from './images/formats';
import { impliedProfileOf } from './images/implied-profile';
import { imageMemory, MAX_TRANSFORM_MEMORY, memoryFor } from './images/memory';

const MAX_BYTES = 32 * 1024 * 1024;
const MAX_PIXELS = 50_000_000;
const MAX_SECONDS = 20;
const QUALITY = 80;

/** Whether `optimizeUpload` could shrink such a file, and so whether to hold it in memory. */
export function isOptimizable(name: string, size: number): boolean {
  return size <= MAX_BYTES && /^image\/(jpeg|png|webp)$/.test(contentTypeOf(name));
}

/** The image in its own format and fewer bytes, or null to keep the original. It never throws. */
export async function optimizeUpload(
  name: string,
  bytes: Buffer,
  workspaceId?: string,
): Promise<Buffer | null> {
  if (!isOptimizable(name, bytes.length)) return null;
  const optimized = await reencode(bytes, workspaceId).catch(() => null);
  return optimized && optimized.length < bytes.length ? optimized : null;
}

/** The original is not kept, so animations, 16 bits, CMYK and a PNG's own gamma are left alone. */
async function reencode(bytes: Buffer, workspaceId?: string): Promise<Buffer | null> {
  if (hasHiddenFrames(bytes) || impliedProfileOf(bytes)) return null;
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: MAX_PIXELS });
  const metadata = await image.metadata();
  const { pages = 1, space, autoOrient: size } = metadata;
  const format = formatOf(metadata);
  if (!format || pages > 1 || (space !== 'srgb' && space !== 'b-w')) return null;

  const isLossless = format === 'webp' && isLosslessWebp(bytes);
  // The JPEG encoder in use here holds the whole picture, whatever its size.
  const work = {
    source: { ...metadata, type: format },
    frames: 1,
    size,
    format,
    isLossless,
    copies: 2,
  };
  if (memoryFor(work) > MAX_TRANSFORM_MEMORY) return null;

  const encoders: Partial<Record<string, () => Sharp>> = {
    jpeg: () => image.jpeg({ quality: QUALITY, mozjpeg: true }),
    png: () => image.png({ compressionLevel: 9, adaptiveFiltering: true }),
    webp: () => image.webp({ quality: QUALITY, lossless: isLossless }),
  };
  image.toColourspace(space).keepIccProfile().timeout({ seconds: MAX_SECONDS });
  const encode = async () => encoders[format]?.().toBuffer() ?? null;
  return imageMemory.run(encode, { workspaceId, weight: memoryFor(work) });
}
