import type { Metadata, Sharp } from 'sharp';
import type { Size } from './geometry';
import type { AcceptedFormats, ImageFormat } from './image-format';
import { MAX_OPTIMISED_JPEG_PIXELS } from './memory';
import type { ImageParameters } from './parameters';

/** WebP can hold no longer side, and AVIF one pixel more. */
const MAX_MODERN_SIDE = 16_383;

export interface FormatRequest {
  format: ImageParameters['format'];
  accepted: AcceptedFormats;
  /** The source is a HEIC or a page, whatever it has been drawn as. */
  isRendered?: boolean;
}

interface EncoderOptions {
  quality: number;
  isLossless: boolean;
  size: Size;
}

export const ENCODERS: Record<ImageFormat, (image: Sharp, options: EncoderOptions) => Sharp> = {
  // The default effort takes over ten times as long.
  avif: (image, { quality }) => image.avif({ quality: avifQuality(quality), effort: 0 }),
  webp: (image, { quality, isLossless }) =>
    image.webp(isLossless ? { lossless: true, exact: true, effort: 1 } : { quality }),
  jpeg: (image, { quality, size }) =>
    image
      .flatten({ background: 'white' })
      .jpeg({ quality, optimiseCoding: size.width * size.height <= MAX_OPTIMISED_JPEG_PIXELS }),
  // Given a quality, sharp would cut a PNG down to 256 colours.
  png: (image) => image.png({ adaptiveFiltering: true }),
  gif: (image) => image.gif({ effort: 3 }),
  tiff: (image) => image.tiff({ compression: 'lzw' }),
};

/** Undefined for what sharp may recognise but can't or may not decode, such as HEIC or SVG. */
export function formatOf({ format, compression }: Metadata): ImageFormat | undefined {
  if (format === 'heif') return compression === 'av1' ? 'avif' : undefined;
  return format in ENCODERS ? (format as ImageFormat) : undefined;
}

/** The formats that would answer a request. The first is best, and the others take less memory. */
export function outputFormats(
  source: { format: ImageFormat; isAnimated: boolean; hasAlpha: boolean },
  { format, accepted, isRendered }: FormatRequest,
  { width, height }: Size,
): ImageFormat[] {
  const named = format === 'auto' ? undefined : format;
  // Only WebP and GIF keep frames, and an animated source is one of the two.
  if (source.isAnimated) return [(named ?? accepted).includes('webp') ? 'webp' : source.format];
  if (named) return [named];

  const canBeModern = Math.max(width, height) <= MAX_MODERN_SIDE;
  const modern = (['avif', 'webp'] as const).filter((one) => canBeModern && accepted.includes(one));
  const universal = source.hasAlpha ? 'png' : 'jpeg';
  const isUniversal = !isRendered && ['jpeg', 'png', 'gif'].includes(source.format);
  return [...modern, format === 'auto' && !isUniversal ? universal : source.format, universal];
}

/** AVIF's scale runs lower: sharp's default for it is 50, where JPEG's and WebP's is 80. */
function avifQuality(quality: number): number {
  return Math.ceil(quality <= 80 ? (quality * 5) / 8 : 50 + (quality - 80) * 2.5);
}
