import { redactExif } from './exif';
import { redactResources } from './photoshop';
import { Region } from './region';
import { redactXmp } from './xmp';

export const START_OF_IMAGE = '\xff\xd8\xff';
const START_OF_SCAN = 0xda;
const APP1 = 0xe1;
const APP13 = 0xed;

const XMP = 'http://ns.adobe.com/xap/1.0/\0';
const EXTENDED_XMP = 'http://ns.adobe.com/xmp/extension/\0';
const PHOTOSHOP = 'Photoshop 3.0\0';

/** The segments before one image's pixels. */
export async function redactSegments(jpeg: Region): Promise<void> {
  if ((await jpeg.text(0, 3)) !== START_OF_IMAGE) return;
  const extendedXmp: { offset: number; piece: Region }[] = [];
  const resources: Region[] = [];

  for await (const { marker, data } of segmentsOf(jpeg)) {
    if (marker !== APP1 && marker !== APP13) continue;
    const label = await data.text(0, EXTENDED_XMP.length);
    if (label.startsWith('Exif\0')) await data.redactWith(redactExif);
    else if (label.startsWith(XMP)) await data.redactWith(redactXmp);
    else if (label.startsWith(PHOTOSHOP)) resources.push(data.slice(PHOTOSHOP.length));
    else if (label === EXTENDED_XMP && data.size > label.length + 40) {
      // After the label: a digest, the whole's length, and this piece's offset in it.
      const offset = (await data.read(label.length + 36, 4)).readUInt32BE();
      extendedXmp.push({ offset, piece: data.slice(label.length + 40) });
    }
  }

  const pieces = extendedXmp.sort((a, b) => a.offset - b.offset).map(({ piece }) => piece);
  await Region.join(jpeg.file, pieces).redactWith(redactXmp);
  await Region.join(jpeg.file, resources).redactWith(redactResources);
}

async function* segmentsOf(jpeg: Region) {
  for (let at = 2, strays = 0; at + 4 <= jpeg.size && strays < 1024; ) {
    const head = await jpeg.read(at, 4);
    const marker = head.readUInt8(1);
    // Decoders pass over padding and stray bytes between segments.
    if (head[0] !== 0xff || marker === 0xff || marker === 0) {
      [at, strays] = [at + 1, strays + 1];
      continue;
    }
    if (marker === START_OF_SCAN) return;
    const length = head.readUInt16BE(2);
    yield { marker, data: jpeg.slice(at + 4, length - 2) };
    at += 2 + length;
  }
}
