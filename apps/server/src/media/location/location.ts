// Blanks where a photo or a video was taken. Every other byte stays in its place, so lengths and
// ranges hold, and a file of any size can be streamed.
import { redactBoxes } from './boxes';
import { redactGif } from './gif';
import { redactJpeg } from './jpeg';
import { redactMatroska } from './matroska';
import { redactPsd } from './photoshop';
import { redactPng } from './png';
import type { Redactor, Region } from './region';
import { redacted } from './scan';
import { redactTiff } from './tiff';
import { redactWebp } from './webp';
import { redactXmp } from './xmp';

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these match bytes, not text.
/** By how a file starts, since its name may say anything. */
const FORMATS: [signature: RegExp, redact: Redactor][] = [
  // Fujifilm's raw files keep their metadata in a JPEG.
  [/^(\xff\xd8\xff|FUJIFILMCCD-RAW)/, redactJpeg],
  [/^\x89PNG/, redactPng],
  [/^RIFF....WEBP/s, redactWebp],
  // TIFF and BigTIFF, most raw files among them, and then Panasonic's and Olympus's.
  [/^(II[*+]\0|MM\0[*+]|IIU\0|IIR[OS]|MMOR)/, redactTiff],
  [/^(\0...(ftyp|moov|wide|free|skip|JXL )|....mdat)/s, redactBoxes],
  [/^\x1aE\xdf\xa3/, redactMatroska],
  [/^GIF89a/, redactGif],
  [/^8BPS\0/, redactPsd],
  // The file that an editor keeps beside a raw one.
  [/^(\xef\xbb\xbf)?(<\?xml[^>]*>\s*)?<(\?xpacket|x:xmpmeta)/, redactXmp],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above.

export async function redactFile(file: Region): Promise<void> {
  const start = await file.text(0, 128);
  await FORMATS.find(([signature]) => signature.test(start))?.[1](file);
}

export function withoutLocation(bytes: Buffer): Promise<Buffer> {
  return redacted(bytes, redactFile);
}
