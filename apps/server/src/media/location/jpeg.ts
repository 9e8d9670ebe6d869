import { redactBoxes } from './boxes';
import { redactSegments, START_OF_IMAGE } from './jpeg-segments';
import type { Region } from './region';
import { search } from './search';

/**
 * A JPEG may hold others, as thumbnails, gain maps and depth maps, and a motion photo's video. Each
 * maker lists those in its own way or not at all, so they are found by how they start.
 */
export async function redactJpeg(file: Region): Promise<void> {
  for await (const { signature, at } of search(file, [START_OF_IMAGE, 'ftyp'])) {
    if (signature === START_OF_IMAGE) await file.slice(at).redactWith(redactSegments);
    // A box's name follows its length.
    else await file.slice(at - 4).redactWith(redactBoxes);
  }
}
