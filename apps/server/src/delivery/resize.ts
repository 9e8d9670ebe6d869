import sharp from 'sharp';
import { Refusal } from '../errors';

const MAX_SIDE = 8192;
const MAX_PIXELS = 120_000_000;

/** An image is resized in memory, so this bounds what one request can hold. */
const MAX_SOURCE_BYTES = 128 * 1024 * 1024;

/** The types that are resized. Any other is served as stored, whatever the URL asks. */
const RESIZABLE = /^image\/(jpeg|png|webp|gif|avif|tiff|heic|heif)$/;

export interface Size {
  width?: number;
  height?: number;
}

/** The size that a URL asks of this type of file, or null for the stored bytes. */
export function requestedSize(query: URLSearchParams, contentType: string): Size | null {
  const size = { width: readSide(query, 'w'), height: readSide(query, 'h') };
  const isAsked = (size.width ?? size.height) !== undefined && !query.has('download');
  return isAsked && RESIZABLE.test(contentType) ? size : null;
}

export function requireResizable(bytes: number): void {
  if (bytes > MAX_SOURCE_BYTES) {
    throw new Refusal(
      'unprocessable_image',
      `An image over ${MAX_SOURCE_BYTES} bytes is not resized.`,
    );
  }
}

/** Resizes within the source's format. It comes out upright, in sRGB and without metadata. */
export async function resize(source: Buffer, size: Size): Promise<Buffer> {
  try {
    return await sharp(source, { animated: true, autoOrient: true, limitInputPixels: MAX_PIXELS })
      .resize({ ...size, withoutEnlargement: true })
      .toBuffer();
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    throw new Refusal('unprocessable_image', `The image cannot be resized: ${reason}`);
  }
}

function readSide(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  const side = Number(text);
  if (/^\d+$/.test(text) && side >= 1 && side <= MAX_SIDE) return side;
  throw new Refusal('invalid_input', `${name}: Must be a whole number from 1 to ${MAX_SIDE}`);
}
