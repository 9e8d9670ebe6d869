import { redactExifField } from './exif';
import { redactSegments } from './jpeg-segments';
import { redactResources } from './photoshop';
import type { Region } from './region';
import { Tiff } from './tiff-reader';

const PHOTOSHOP = 0x8649;

/** A raw file's previews are JPEGs with EXIF of their own. These fields point to them. */
const PREVIEW_OFFSETS = new Set([0x111, 0x201]);

/** Panasonic's fields, whose values are the previews themselves. */
const PREVIEWS = new Set([0x2e, 0x127]);

/** A TIFF, or a raw file that is built on it. */
export async function redactTiff(file: Region): Promise<void> {
  const tiff = await Tiff.open(file);
  await tiff.visitFields(async (field) => {
    if (field.tag === PHOTOSHOP) return redactResources(field.value);
    if (PREVIEWS.has(field.tag)) return redactSegments(field.value);
    if (!PREVIEW_OFFSETS.has(field.tag)) return redactExifField(tiff, field);
    const [offset = 0] = await tiff.numbersIn(field);
    await redactSegments(file.slice(offset));
  });
}
