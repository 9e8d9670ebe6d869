import { Refusal } from '../../errors';
import type { Recipe } from '../body';
import type { AcceptedFormats } from '../negotiation';
import { recipeId } from '../recipe-id';
import type { ImageParameters } from './parameters';
import { type Transformation, transformImage } from './transform';

/** An image is transformed in memory, so this bounds what one job can hold. */
const MAX_SOURCE_BYTES = 128 * 1024 * 1024;

const MAX_PIXELS = 120_000_000;

/** Nobody asked for an optional transform, so nobody should wait long for one. */
const MAX_OPTIONAL_PIXELS = 30_000_000;

const DEFAULT_QUALITY = 80;

/** SVG scales by itself, and is served as the text that it is. */
export function isRasterImage(contentType: string): boolean {
  return contentType.startsWith('image/') && contentType !== 'image/svg+xml';
}

/** Null when the stored bytes are the answer. `accepted` is empty unless the format is `auto`. */
export function imageRecipe(
  { contentType, size }: { contentType: string; size: number },
  { width, height, fit, quality, format }: ImageParameters,
  accepted: AcceptedFormats,
): Recipe | null {
  const isOptional = !(width || height || quality || (format && format !== 'auto'));
  if (isOptional && (size > MAX_SOURCE_BYTES || !couldImprove(contentType, accepted))) return null;
  if (size > MAX_SOURCE_BYTES) {
    const message = `An image over ${MAX_SOURCE_BYTES} bytes is not transformed.`;
    throw new Refusal('unprocessable_image', message);
  }

  const transformation: Transformation = {
    width,
    height,
    fit,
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
    async make(source, timeoutSeconds) {
      const transforming = transformImage(source, transformation, timeoutSeconds);
      if (!isOptional) return transforming;
      const variant = await transforming.catch(() => null);
      return variant && variant.facts.size < source.length ? variant : null;
    },
  };
}

function couldImprove(contentType: string, accepted: AcceptedFormats): boolean {
  if (contentType === 'image/webp') return accepted.includes('avif');
  return accepted !== '' && /^image\/(jpeg|png|gif)$/.test(contentType);
}
