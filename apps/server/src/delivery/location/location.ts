// Blanks where a photo or a video was taken. Every other byte stays in its place, so lengths and
// ranges hold, and a file of any size can be streamed.
import { pipeline, Transform } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { StreamedBody } from '../body';
import { redactBoxes } from './boxes';
import { redactGif } from './gif';
import { redactJpeg } from './jpeg';
import { redactMatroska } from './matroska';
import { redactPsd } from './photoshop';
import { redactPng } from './png';
import { type Patch, patched, type Redactor, type Region } from './region';
import { redacted, Scan } from './scan';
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

async function redactFile(file: Region): Promise<void> {
  const start = await file.text(0, 128);
  await FORMATS.find(([signature]) => signature.test(start))?.[1](file);
}

export function withoutLocation(bytes: Buffer): Promise<Buffer> {
  return redacted(bytes, redactFile);
}

/** What to blank in a file that is too large to hold. */
export function findLocation(body: StreamedBody): Promise<Patch[]> {
  return new Scan(body.facts.size, async ({ start, length }) =>
    buffer(await body.read({ start, end: start + length - 1 })),
  ).run(redactFile);
}

export function withPatches(body: StreamedBody, patches: readonly Patch[]): StreamedBody {
  if (patches.length === 0) return body;
  return {
    facts: body.facts,
    async read(range, chunkSize) {
      let offset = range?.start ?? 0;
      const patcher = new Transform({
        transform(chunk: Buffer, _encoding, done) {
          offset += chunk.length;
          done(null, patched(chunk, patches, offset - chunk.length));
        },
      });
      // The reader hears of a failure from the stream itself.
      return pipeline(await body.read(range, chunkSize), patcher, () => {});
    },
  };
}
