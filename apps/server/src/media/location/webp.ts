import { redactExif } from './exif';
import type { Region } from './region';
import { redactXmp } from './xmp';

/** After 12 bytes, chunks of a name, a length, and data padded to an even length. */
export async function redactWebp(webp: Region): Promise<void> {
  for (let at = 12; at < webp.size; ) {
    const head = await webp.read(at, 8);
    const [name, length] = [head.toString('latin1', 0, 4), head.readUInt32LE(4)];
    if (name === 'EXIF') await webp.slice(at + 8, length).redactWith(redactExif);
    if (name === 'XMP ') await webp.slice(at + 8, length).redactWith(redactXmp);
    at += 8 + length + (length % 2);
  }
}
