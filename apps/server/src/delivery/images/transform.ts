import sharp from 'sharp';
import { Refusal } from '../../errors';
import { overloaded } from '../../work-queue';
import type { BufferedBody } from '../body';
import { hasHiddenFrames } from './containers';
import { ENCODERS, type FormatRequest, formatOf, outputFormat } from './formats';
import { type Box, outputSize } from './geometry';

// Results are cached elsewhere, so libvips's own cache would only hold memory.
sharp.cache(false);

export interface Transformation extends Box, FormatRequest {
  quality: number;
  /** Over all frames. */
  maxPixels: number;
}

/** The result is upright, in sRGB and without metadata. Null for an animation it would spoil. */
export async function transformImage(
  source: Buffer,
  transformation: Transformation,
  timeoutSeconds: number,
): Promise<BufferedBody | null> {
  if (hasHiddenFrames(source)) return null;
  try {
    return await transform(source, transformation, timeoutSeconds);
  } catch (error) {
    const [reason = ''] = (error as Error).message.split('\n');
    if (reason.startsWith('timeout')) {
      throw overloaded(`The image could not be transformed in ${timeoutSeconds} s.`);
    }
    throw new Refusal('unprocessable_image', `The image cannot be transformed: ${reason}`);
  }
}

async function transform(
  source: Buffer,
  { quality, maxPixels, ...request }: Transformation,
  seconds: number,
): Promise<BufferedBody | null> {
  const metadata = await sharp(source, { limitInputPixels: false }).metadata();
  const { autoOrient: upright, hasAlpha, pages = 1, orientation = 1 } = metadata;
  const sourceFormat = formatOf(metadata);
  if (!sourceFormat) throw new Error('it is not a JPEG, PNG, WebP, AVIF, GIF or TIFF.');
  const isAnimated = pages > 1 && (sourceFormat === 'gif' || sourceFormat === 'webp');
  // sharp holds frames as one tall strip, which it can't turn.
  if (isAnimated && orientation > 1) return null;

  const size = outputSize(upright, request);
  const framePixels = Math.max(upright.width * upright.height, size.width * size.height);
  if (framePixels * (isAnimated ? pages : 1) > maxPixels) {
    throw new Error(`it has more than ${maxPixels / 1e6} megapixels.`);
  }

  const format = outputFormat({ format: sourceFormat, isAnimated, hasAlpha }, request, size);
  // Cameras write JPEGs with harmless faults, which the default would refuse.
  const image = sharp(source, { animated: isAnimated, autoOrient: true, failOn: 'error' })
    .resize({
      ...size,
      fit: request.fit === 'inside' ? 'fill' : request.fit,
      background: format === 'jpeg' ? 'white' : 'transparent',
    })
    .timeout({ seconds });
  const bytes = await ENCODERS[format](image, quality).toBuffer();
  return { bytes, facts: { size: bytes.length, format } };
}
