import { type Box, boxesIn } from './box-reader';
import { redactExif, redactGpsTiff } from './exif';
import { redactExifItem, redactItems } from './heif';
import { redactSegments } from './jpeg-segments';
import type { Region } from './region';
import { search } from './search';
import { redactXmp } from './xmp';

/** `mpvd` is a motion photo's video, and `CNTH` the thumbnail of a Canon's. */
const CONTAINERS = new Set(['moov', 'trak', 'udta', 'ilst', 'mpvd', 'CNTH']);
const MAX_DEPTH = 8;

/** The boxes that hold a location: Android's and QuickTime's, 3GPP's, and GoPro's. */
const LOCATIONS = new Set(['©xyz', 'loci', 'GPMF']);

const XMP_UUID = 'be7acfcb97a942e89c71999491e3afac';
const CANON_UUID = '85c0b687820f11e08111f4ce462b6a48';

/** Offsets in a HEIF count from the start of `file`, however deep they stand. */
export async function redactBoxes(file: Region, parent = file, depth = 0): Promise<void> {
  if (depth > MAX_DEPTH) return;
  for await (const box of boxesIn(parent)) {
    // Only pictures and sound follow a stream's first fragment, in thousands of boxes.
    if (box.name === 'moof') return;
    await box.data.redactWith(() => redactBox(file, box, depth + 1));
  }
}

async function redactBox(file: Region, box: Box, depth: number): Promise<void> {
  const { name, data } = box;
  if (CONTAINERS.has(name)) return redactBoxes(file, data, depth);
  if (LOCATIONS.has(name)) return free(box);
  switch (name) {
    case 'meta':
      return redactMeta(file, data, depth);
    case 'uuid': {
      const uuid = (await data.read(0, 16)).toString('hex');
      if (uuid === CANON_UUID) return redactBoxes(file, data.slice(16), depth);
      return uuid === XMP_UUID ? redactXmp(data) : undefined;
    }
    // Samsung lists a motion photo's video in its own way, so it is found by how it starts.
    case 'sefd':
      for await (const { at } of search(data, ['ftyp']))
        await data.slice(at - 4).redactWith((video) => redactBoxes(video, video, depth));
      return;
    case 'XMP_':
    case 'xml ':
      return redactXmp(data);
    case 'CMT1':
      return redactExif(data);
    case 'CMT4':
      return redactGpsTiff(data);
    case 'CNDA':
      return redactSegments(data);
    // JPEG XL's. Its orientation is with its pixels, so compressed metadata can go whole.
    case 'Exif':
      return redactExifItem(data);
    case 'brob':
      return /Exif|xml /.test(await data.text(0, 4)) ? free(box) : undefined;
  }
}

async function redactMeta(file: Region, meta: Region, depth: number): Promise<void> {
  // The standard's has a version before its children, and QuickTime's has none.
  const children = (await meta.read(0, 4)).readUInt32BE() === 0 ? meta.slice(4) : meta;
  const parts: Partial<Record<string, Region>> = {};
  for await (const { name, data } of boxesIn(children)) parts[name] ??= data;

  const { keys, ilst, iinf, iloc, idat } = parts;
  if (keys && ilst) await redactKeyedValues(keys, ilst);
  if (iinf && iloc) await redactItems({ file, iinf, iloc, idat });
  await redactBoxes(file, children, depth);
}

/** As an iPhone writes them: each value's box is named by its key's number, from one. */
async function redactKeyedValues(keys: Region, values: Region): Promise<void> {
  const isLocation = [false];
  for await (const { data } of boxesIn(keys.slice(8))) {
    isLocation.push(/location|gps/i.test(await data.text(0, 256)));
  }
  for await (const box of boxesIn(values)) {
    if (isLocation[Buffer.from(box.name, 'latin1').readUInt32BE()]) free(box);
  }
}

/** Makes it a `free` box, which every reader skips. */
function free({ whole, data }: Box): void {
  whole.slice(4).write(Buffer.from('free'));
  data.fill(0);
}
