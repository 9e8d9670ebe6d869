import { redactIptc } from './iptc';
import type { Region } from './region';
import { type Directory, type Field, Tiff } from './tiff-reader';
import { redactXmp } from './xmp';

const GPS_DIRECTORY = 0x8825;
const XMP = 0x2bc;
const IPTC = 0x83bb;
const LAST_GPS_TAG = 0x1f;

/** EXIF is a TIFF, which some writers put after the label that it has in a JPEG. */
export async function redactExif(exif: Region): Promise<void> {
  const tiff = await Tiff.open((await exif.text(0, 4)) === 'Exif' ? exif.slice(6) : exif);
  await tiff.visitFields((field) => redactExifField(tiff, field));
}

export async function redactExifField(tiff: Tiff, field: Field): Promise<void> {
  if (field.tag === XMP) await redactXmp(field.value);
  if (field.tag === IPTC) await redactIptc(field.value);
  if (field.tag === GPS_DIRECTORY) {
    const [offset = 0] = await tiff.numbersIn(field);
    blankGps(await tiff.directoryAt(offset));
  }
}

/** A TIFF that holds the GPS directory alone, as Canon's CR3 has. */
export async function redactGpsTiff(region: Region): Promise<void> {
  const tiff = await Tiff.open(region);
  blankGps(await tiff.directoryAt(tiff.firstOffset));
}

/** Zeros make a directory with no fields. */
function blankGps(directory: Directory | undefined): void {
  const fields = directory?.fields.filter(({ tag }) => tag <= LAST_GPS_TAG) ?? [];
  // Editors leave stale pointers behind. One may now lead to other data, which must not be blanked.
  if (fields.length === 0) return;
  for (const { value } of fields) value.fill(0);
  directory?.table.fill(0);
}
