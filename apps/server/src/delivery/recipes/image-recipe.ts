import { Refusal } from '../../base/errors';
import { needsConverting } from '../../media/content-types';
import type { AcceptedFormats } from '../../media/images/image-format';
import type { ImageParameters } from '../../media/images/parameters';
import { type Transformation, transformImage } from '../../media/images/transform';
import type { Recipe } from './recipe';
import { recipeId } from './recipe';

/** An image is transformed in memory, so this bounds what one job can hold. */
const MAX_SOURCE_BYTES = 128 * 1024 * 1024;

const MAX_PIXELS = 120_000_000;

/** Lower for a plain URL, whose visitor should not wait long for a transform that it didn't ask for. */
const MAX_OPTIONAL_PIXELS = 30_000_000;

const DEFAULT_QUALITY = 80;

/** SVG scales by itself, and is served as the text that it is. */
export function isRasterImage(contentType: string): boolean {
  return contentType.startsWith('image/') && contentType !== 'image/svg+xml';
}

/** Null when the stored bytes are the answer. `accepted` is empty unless the format is `auto`. */
export function imageRecipe(
  { contentType, size }: { contentType: string; size: number },
  { width, height, fit, gravity, quality, format, page }: ImageParameters & { page?: number },
  accepted: AcceptedFormats,
): Recipe | null {
  // Few browsers show a HEIC or a TIFF, so for those `auto` is a change too.
  const changesFormat = format === 'auto' ? needsConverting(contentType) : format;
  const isOptional = !(page || width || height || quality || changesFormat);
  if (isOptional && (size > MAX_SOURCE_BYTES || !couldImprove(contentType, accepted))) return null;
  if (size > MAX_SOURCE_BYTES) {
    const message = `An image over ${MAX_SOURCE_BYTES} bytes is not transformed.`;
    throw new Refusal('unprocessable_image', message);
  }

  const transformation: Transformation = {
    width,
    height,
    fit,
    gravity,
    page,
    quality: quality ?? DEFAULT_QUALITY,
    format,
    accepted,
    maxPixels: isOptional ? MAX_OPTIONAL_PIXELS : MAX_PIXELS,
    isOptional,
  };
  return {
    id: recipeId(transformation),
    queue: 'images',
    isOptional,
    async make(source, context) {
      const transforming = transformImage(source, transformation, context);
      const image = await (isOptional ? transforming.catch(() => null) : transforming);
      if (!image || (isOptional && image.bytes.length >= source.length)) return null;
      return { bytes: image.bytes, metadata: { size: image.bytes.length, format: image.format } };
    },
  };
}

function couldImprove(contentType: string, accepted: AcceptedFormats): boolean {
  if (contentType === 'image/webp') return accepted.includes('avif');
  return accepted !== '' && /^image\/(jpeg|png|gif)$/.test(contentType);
}
