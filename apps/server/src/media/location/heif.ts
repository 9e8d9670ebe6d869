import { boxesIn, numbersOf } from './box-reader';
import { redactExif } from './exif';
import { type Redactor, Region, tooComplex } from './region';
import { redactXmp } from './xmp';

/** An item's `construction_method` when its bytes are in the `idat` box. */
const IN_IDAT = 1;

const MAX_EXTENTS = 100_000;

interface Items {
  file: Region;
  /** What each item is. */
  iinf: Region;
  /** Where each item is. */
  iloc: Region;
  idat: Region | undefined;
}

/** A HEIC or an AVIF keeps EXIF and XMP as items, among its pictures. */
export async function redactItems({ file, iinf, iloc, idat }: Items): Promise<void> {
  const redactors = await redactorsByItem(iinf);
  for (const { id, method, extents } of locationsIn(await iloc.read())) {
    const redact = redactors.get(id);
    const source = method === IN_IDAT ? idat : file;
    if (!redact || !source) continue;
    const pieces = extents.map(({ start, length }) => source.slice(start, length || undefined));
    await Region.join(file.file, pieces).redactWith(redact);
  }
}

/** It starts with the distance to its TIFF. */
export async function redactExifItem(item: Region): Promise<void> {
  await redactExif(item.slice(4 + (await item.read(0, 4)).readUInt32BE()));
}

async function redactorsByItem(iinf: Region): Promise<Map<number, Redactor>> {
  const redactors = new Map<number, Redactor>();
  const [version] = await iinf.read(0, 1);
  for await (const { data } of boxesIn(iinf.slice(version === 0 ? 6 : 8))) {
    const entry = await data.read(0, 256);
    const idSize = entry[0] === 3 ? 4 : 2;
    const id = entry.readUIntBE(4, idSize);
    const description = entry.toString('latin1', 6 + idSize);
    if (description.startsWith('Exif')) redactors.set(id, redactExifItem);
    else if (/^mime.*rdf\+xml/s.test(description)) redactors.set(id, redactXmp);
  }
  return redactors;
}

/** ISO/IEC 14496-12 §8.11.3 */
function* locationsIn(iloc: Buffer) {
  const next = numbersOf(iloc);
  const version = next(4) >>> 24;
  const sizes = next(2);
  const [offsetSize, lengthSize, baseSize] = [sizes >> 12, (sizes >> 8) & 15, (sizes >> 4) & 15];
  const indexSize = version === 0 ? 0 : sizes & 15;
  const idSize = version < 2 ? 2 : 4;

  for (let items = next(idSize), extentsInAll = 0; items > 0; items--) {
    const id = next(idSize);
    const method = version === 0 ? 0 : next(2) & 15;
    next(2);
    const base = next(baseSize);
    const count = next(2);
    extentsInAll += Math.max(1, count);
    if (extentsInAll > MAX_EXTENTS) throw tooComplex();
    const extents = Array.from({ length: count }, () => {
      next(indexSize);
      return { start: base + next(offsetSize), length: next(lengthSize) };
    });
    yield { id, method, extents };
  }
}
