// libvips takes what it needs and can't be capped, so each transform is weighed before it starts.
// The weights are bytes for each pixel: the peaks of sharp 0.35 on a photo of 12 megapixels, rounded up.
import type { Metadata } from 'sharp';
import { WorkQueue } from '../../base/work-queue';
import type { Size } from './geometry';
import type { ImageFormat } from './image-format';

const MIB = 1024 * 1024;

/** One transform can't take the whole budget, so thumbnails go on beside it. */
export const MAX_TRANSFORM_MEMORY = 768 * MIB;

/** For the process, as libvips is. What may wait here has been limited by its own queue. */
export const imageMemory = new WorkQueue({
  capacity: 1024 * MIB,
  maxWaiting: Number.POSITIVE_INFINITY,
  maxWaitSeconds: 3600,
});

export interface TransformOptions {
  /** Whose turn it takes when images wait for memory. */
  workspaceId: string;
  timeoutSeconds: number;
}

/** Past this, a JPEG is written as it is made: a little larger, and in next to no memory. */
export const MAX_OPTIMISED_JPEG_PIXELS = 30_000_000;

const OVERHEAD = 16 * MIB;

const TO_DECODE: Record<ImageFormat, number> = {
  jpeg: 0.5,
  png: 2.5,
  tiff: 2.5,
  webp: 5,
  gif: 6,
  avif: 20,
};
const TO_ENCODE: Record<ImageFormat, number> = {
  jpeg: 8,
  png: 4,
  tiff: 4,
  webp: 8,
  gif: 14,
  avif: 36,
};

/** What transparency adds to encoding. */
const FOR_ALPHA: Partial<Record<ImageFormat, number>> = { webp: 8, avif: 9 };
const FOR_LOSSLESS_WEBP = 32;

/** A picture that is held whole, in 8 bits. */
const RAW = 4;

export interface Work {
  source: Metadata & { type: ImageFormat };
  frames: number;
  size: Size;
  format: ImageFormat;
  isLossless?: boolean;
  /** How many times the result is held whole on the way. */
  copies?: number;
}

/** The most that a transform will hold, in bytes. */
export function memoryFor({ source, frames, size, format, isLossless, copies = 0 }: Work): number {
  const { type, width, height, channels, depth, isProgressive, hasAlpha, orientation = 1 } = source;
  // A progressive image is decoded whole, and a JPEG's coefficients take two bytes each.
  const sample = type === 'jpeg' || depth === 'ushort' ? 2 : 1;
  const decoding = TO_DECODE[type] + (isProgressive && type !== 'gif' ? channels * sample : 0);

  const pixels = size.width * size.height;
  const isStreamed = format === 'jpeg' && pixels > MAX_OPTIMISED_JPEG_PIXELS;
  const encoding =
    (isStreamed ? 1 : TO_ENCODE[format]) +
    (hasAlpha ? (FOR_ALPHA[format] ?? 0) : 0) +
    (isLossless && format === 'webp' ? FOR_LOSSLESS_WEBP : 0);
  // Frames pass through one at a time, and only what they are encoded to stays.
  const held = (copies + Number(orientation > 1)) * RAW + (frames - 1);

  return OVERHEAD + (source.size ?? 0) + width * height * decoding + pixels * (encoding + held);
}
