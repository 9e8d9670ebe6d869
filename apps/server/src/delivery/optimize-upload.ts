import sharp, { type Sharp } from 'sharp';
import { contentTypeOf } from '../files/content-types';
import { WorkQueue } from '../work-queue';
import { hasHiddenFrames, isLosslessWebp } from './images/containers';

const MAX_BYTES = 32 * 1024 * 1024;
const MAX_PIXELS = 50_000_000;
const MAX_SECONDS = 20;
const QUALITY = 80;

const queue = new WorkQueue({ concurrency: 1, maxWaiting: 16, maxWaitSeconds: MAX_SECONDS });

/** Whether `optimizeUpload` could shrink such a file, and so whether to hold it in memory. */
export function isOptimizable(name: string, size: number): boolean {
  return size <= MAX_BYTES && /^image\/(jpeg|png|webp)$/.test(contentTypeOf(name));
}

/** The image in its own format and fewer bytes, or null to keep the original. It never throws. */
export async function optimizeUpload(name: string, bytes: Buffer): Promise<Buffer | null> {
  if (!isOptimizable(name, bytes.length)) return null;
  const optimized = await queue.run(() => reencode(bytes)).catch(() => null);
  return optimized && optimized.length < bytes.length ? optimized : null;
}

/** The original is not kept, so whatever has frames, depth or inks to lose is left alone. */
async function reencode(bytes: Buffer): Promise<Buffer | null> {
  if (hasHiddenFrames(bytes)) return null;
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: MAX_PIXELS });
  const { format, pages = 1, space } = await image.metadata();
  if (pages > 1 || (space !== 'srgb' && space !== 'b-w')) return null;

  const encoders: Partial<Record<string, () => Sharp>> = {
    jpeg: () => image.jpeg({ quality: QUALITY, mozjpeg: true }),
    png: () => image.png({ compressionLevel: 9, adaptiveFiltering: true }),
    webp: () => image.webp({ quality: QUALITY, lossless: isLosslessWebp(bytes) }),
  };
  image.toColourspace(space).keepIccProfile().timeout({ seconds: MAX_SECONDS });
  return encoders[format]?.().toBuffer() ?? null;
}
