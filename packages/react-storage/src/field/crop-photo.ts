import { splitExtension } from '@stowage/api-client/rules';
import type { Area } from 'react-easy-crop';

/** An iPhone's canvas holds no more than this squared. */
const MAX_SIDE = 4096;

const QUALITY = 0.92;

/** Cuts an area, in upright pixels, from a photo. The result is upright, and has no metadata. */
export async function cropPhoto(file: File, image: HTMLImageElement, area: Area): Promise<File> {
  const scale = Math.min(1, MAX_SIDE / Math.max(area.width, area.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(area.width * scale));
  canvas.height = Math.max(1, Math.round(area.height * scale));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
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

  // A browser writes PNG in place of any type that it can't, which is too heavy for a HEIC's photo.
  const type = /\.hei[cf]$/i.test(file.name) ? 'image/jpeg' : file.type;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, QUALITY));
  if (!blob) throw new Error('The canvas gave no image.');
  const [stem] = splitExtension(file.name);
  const name = blob.type === file.type ? file.name : `${stem}.${blob.type.replace('image/', '')}`;
  return new File([blob], name, { type: blob.type, lastModified: file.lastModified });
}
