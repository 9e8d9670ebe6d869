import { isOfType, splitExtension } from '@stowage/api-client/rules';
import type { Area } from 'react-easy-crop';

/** An iPhone's canvas holds no more than this squared. */
const MAX_SIDE = 4096;

const QUALITY = 0.92;

const [PNG, WEBP, JPEG] = ['image/png', 'image/webp', 'image/jpeg'] as const;

/** What a cropped photo is saved as. */
export interface Format {
  name: string;
  contentType: string;
}

/** The photo's own format, or else the best other, of those that this browser writes and that are allowed. */
export function formatFor(file: File, isAllowed: (format: Format) => boolean): Format | undefined {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const [stem] = splitExtension(file.name);
  // PNG is too heavy for a camera's photo, and any other may be transparent.
  const isFromCamera = isOfType({ name: file.name, contentType: file.type }, ['heic', JPEG]);
  return [file.type, ...(isFromCamera ? [JPEG, WEBP, PNG] : [PNG, WEBP, JPEG])]
    .filter((type) => canvas.toDataURL(type).startsWith(`data:${type};`))
    .map((contentType) => ({
      contentType,
      name: contentType === file.type ? file.name : `${stem}.${contentType.replace('image/', '')}`,
    }))
    .find(isAllowed);
}

/** Cuts an area, in upright pixels, from a photo. The result is upright, and has no metadata. */
export async function cropPhoto(
  file: File,
  image: HTMLImageElement,
  area: Area,
  { name, contentType: type }: Format,
): Promise<File> {
  const scale = Math.min(1, MAX_SIDE / Math.max(area.width, area.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(area.width * scale));
  canvas.height = Math.max(1, Math.round(area.height * scale));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  // A browser would make what is transparent black.
  if (type === JPEG) {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  // Unlike a bitmap's, an element's EXIF orientation is applied in every browser.
  context.drawImage(
    image,
    area.x,
    area.y,
    area.width,
    area.height,
    0,
    0,
    canvas.width,
    canvas.height,
  );

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, QUALITY));
  if (!blob) throw new Error('The canvas gave no image.');
  return new File([blob], name, { type, lastModified: file.lastModified });
}
