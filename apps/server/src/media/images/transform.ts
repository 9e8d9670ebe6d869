import sharp from 'sharp';
import { Refusal } from '../../base/errors';
import { overloaded } from '../../base/work-queue';
import { hasHiddenFrames, isHeif, isLosslessWebp } from './containers';
import { ENCODERS, type FormatRequest, formatOf, outputFormats } from './formats';
import { type Box, outputSize } from './geometry';
import type { ImageFormat } from './image-format';
import { impliedProfileOf, withProfile } from './implied-profile';
import {
  imageMemory,
  MAX_TRANSFORM_MEMORY,
  memoryFor,
  type TransformOptions,
  type Work,
} from './memory';
import type { ImageParameters } from './parameters';
import { isHeic, renderHeic, renderPage } from './render';

// Results are cached elsewhere, so libvips's own cache would only hold memory.
sharp.cache(false);

/** Lossless WebP is slow to encode, and is made only for plain URLs, which can do without it. */
const MAX_LOSSLESS_PIXELS = 4_000_000;

interface EncodedImage {
  bytes: Buffer;
  format: ImageFormat;
}

export interface Transformation extends Box, FormatRequest {
  gravity: ImageParameters['gravity'];
  /** Set for a PDF. */
  page?: number;
  quality: number;
  /** Over all frames. */
  maxPixels: number;
  /** The URL asked for no change. */
  isOptional: boolean;
}

/** The result is upright, in sRGB and without metadata. Null where the stored bytes must be served. */
export async function transformImage(
  source: Buffer,
  transformation: Transformation,
  options: TransformOptions,
): Promise<EncodedImage | null> {
  if (hasHiddenFrames(source)) return null;
  try {
    const rendered = await renderIfNeeded(source, transformation, options);
    if (!rendered) return await transform(source, transformation, options);
    // Its own format can't be written, and the PNG is only a go-between.
    const format = transformation.format ?? 'auto';
    return await transform(rendered, { ...transformation, format, isRendered: true }, options);
  } catch (error) {
    const [reason = ''] = (error as Error).message.split('\n');
    if (reason.startsWith('timeout')) {
      throw overloaded(`The image could not be transformed in ${options.timeoutSeconds} s.`);
    }
    throw new Refusal('unprocessable_image', `The image cannot be transformed: ${reason}`);
  }
}

const headerOf = (bytes: Buffer) =>
  sharp(bytes, { limitInputPixels: false, failOn: 'none' }).metadata();

async function renderIfNeeded(
  bytes: Buffer,
  { page, width, height, fit, isOptional }: Transformation,
  options: TransformOptions,
): Promise<Buffer | undefined> {
  const box = { width, height, fit };
  if (page) return renderPage(bytes, page, box, options);
  if (isOptional || !isHeif(bytes)) return undefined;
  const header = await headerOf(bytes);
  return isHeic(header) ? renderHeic(bytes, header, box, options) : undefined;
}

async function transform(
  bytes: Buffer,
  transformation: Transformation,
  { workspaceId, timeoutSeconds: seconds }: TransformOptions,
): Promise<EncodedImage | null> {
  const profile = impliedProfileOf(bytes);
  const work = await workFor(bytes, transformation, profile !== undefined);
  if (!work) return null;
  const { frames, size, format, isLossless } = work;
  const { fit, gravity, quality, isOptional } = transformation;

  const encode = async () => {
    // A browser shows as much of a damaged image as it can, and so does a variant that was asked for.
    const failOn = isOptional ? 'error' : 'none';
    let image = sharp(bytes, { animated: frames > 1, autoOrient: true, failOn })
      .resize({
        ...size,
        fit: fit === 'inside' ? 'fill' : fit,
        // Each frame would have a subject of its own.
        position: gravity === 'attention' && frames > 1 ? undefined : gravity,
        background: format === 'jpeg' ? 'white' : 'transparent',
      })
      .timeout({ seconds });
    if (profile) image = (await withProfile(image, profile)).timeout({ seconds });
    const result = await ENCODERS[format](image, { quality, isLossless, size }).toBuffer();
    return { bytes: result, format };
  };
  return imageMemory.run(encode, { workspaceId, weight: memoryFor(work) });
}

/** Decides, from the header alone, what to make. Null where the stored bytes are the answer. */
async function workFor(
  bytes: Buffer,
  { maxPixels, isOptional, ...request }: Transformation,
  hasImpliedProfile: boolean,
): Promise<Required<Work> | null> {
  const metadata = await headerOf(bytes);
  const { autoOrient: upright, hasAlpha, pages = 1, orientation = 1 } = metadata;
  const type = formatOf(metadata);
  if (!type) throw new Error('it is not a JPEG, PNG, WebP, AVIF, HEIC, GIF or TIFF.');
  const isAnimated = pages > 1 && (type === 'gif' || type === 'webp');
  // sharp holds frames as one tall strip, which it can't turn.
  if (isAnimated && orientation > 1) return null;

  const size = outputSize(upright, request);
  const frames = isAnimated ? pages : 1;
  const pixels = frames * Math.max(upright.width * upright.height, size.width * size.height);
  if (pixels > maxPixels) throw new Error(`it has more than ${maxPixels / 1e6} megapixels.`);

  // A screenshot or a height map keeps its values, unless its URL asks for a change.
  const isLossless = isOptional && !request.format && isLosslessFormat(type, bytes);
  const hasOwnColours = metadata.hasProfile || hasImpliedProfile || metadata.depth !== 'uchar';
  if (isLossless && (hasOwnColours || pixels > MAX_LOSSLESS_PIXELS)) return null;

  const source = { ...metadata, type };
  const copies = hasImpliedProfile ? 3 : 0;
  const work = outputFormats({ format: type, isAnimated, hasAlpha }, request, size)
    .filter((format) => !isLossless || format === 'webp')
    .map((format) => ({ source, frames, size, format, isLossless, copies }))
    .find((candidate) => memoryFor(candidate) <= MAX_TRANSFORM_MEMORY);
  if (work) return work;
  throw new Error('it would take too much memory. A smaller size or f=jpeg takes less.');
}

function isLosslessFormat(type: ImageFormat, bytes: Buffer): boolean {
  return type === 'png' || type === 'gif' || (type === 'webp' && isLosslessWebp(bytes));
}
