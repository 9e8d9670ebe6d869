import { redactExif } from './exif';
import { redactIptc } from './iptc';
import type { Redactor, Region } from './region';
import { redactXmp } from './xmp';

/** A PSD has a header, a colour table and then its resources. The last two start with their lengths. */
export async function redactPsd(psd: Region): Promise<void> {
  const at = 30 + (await psd.read(26, 4)).readUInt32BE();
  await redactResources(psd.slice(at + 4, (await psd.read(at, 4)).readUInt32BE()));
}

/** Photoshop's image resources, which it also writes into a JPEG and a TIFF. */
export async function redactResources(resources: Region): Promise<void> {
  const byId: Record<number, Redactor> = { 1028: redactIptc, 1058: redactExif, 1060: redactXmp };
  // A signature, an id, a name, a length and the data. The name and the data are padded to be even.
  for (let at = 0; (await resources.text(at, 4)) === '8BIM'; ) {
    const head = await resources.read(at + 4, 3);
    const lengthAt = at + 6 + even(1 + head.readUInt8(2));
    const length = (await resources.read(lengthAt, 4)).readUInt32BE();
    const redact = byId[head.readUInt16BE()];
    if (redact) await resources.slice(lengthAt + 4, length).redactWith(redact);
    at = lengthAt + 4 + even(length);
  }
}

function even(length: number): number {
  return length + (length % 2);
}
