// Files that say where they were made, each in a way of its own.
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import sharp from 'sharp';
import { plain } from '../../media/testing/pixels';

const LATITUDE = 48_858_370;
const TEXT = '48.858370';

const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const long = (...values) => Buffer.from(new Uint32Array(values).buffer).swap32();
const short = (...values) => Buffer.from(new Uint16Array(values).buffer).swap16();

export function box(name, ...parts) {
  const data = bytesOf(...parts);
  return bytesOf(long(data.length + 8), name, data);
}

/** Whether the latitude is there: as text, as EXIF's number, or in a PNG's compressed text. */
export async function showsLocation(bytes) {
  const at = bytes.indexOf('zTXt');
  const inflated = at < 0 ? '' : inflateSync(bytes.subarray(bytes.indexOf(0, at) + 2));
  const hex = inflated.toString().replaceAll('\n', '');
  const [encoded = ''] = /\/9j\/[\w+/]+/.exec(bytes.toString('latin1')) ?? [];
  const all = bytesOf(bytes, inflated, Buffer.from(encoded, 'base64'));
  const forms = [TEXT, TEXT.slice(3), 'Paris', long(LATITUDE), long(LATITUDE).reverse()];
  return forms.some((form) => all.includes(form)) || hex.includes(long(LATITUDE).toString('hex'));
}

const xmp = (attributes, children = '') =>
  `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/" ${attributes}>${children}</rdf:Description></rdf:RDF></x:xmpmeta>`;

const XMP = xmp(`exif:GPSLatitude="${TEXT}N"`, '<photoshop:City>Paris</photoshop:City>');

/** 32 by 16 as stored, and turned on its side. */
export function locatedPhoto(format) {
  return plain('teal', 32, 16)
    .withExif({
      IFD0: { Make: 'Test Camera' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: `${LATITUDE}/1000001 0/1 0/1` },
    })
    .withXmp(XMP)
    .withMetadata({ orientation: 6 })
    .withIccProfile('p3')
    .toFormat(format)
    .toBuffer();
}

/** A TIFF of one field, which points to what follows its directory. */
const tiffWith = (tag, type, count, data) =>
  bytesOf('MM\0*', long(8), short(1, tag, type), long(count, 26, 0), data);

const GPS_TIFF = tiffWith(0x8825, 4, 1, bytesOf(short(1, 2, 5), long(1, 44, 0, LATITUDE, 1e6)));

function segment(marker, ...parts) {
  const data = bytesOf(...parts);
  return bytesOf([0xff, marker], short(data.length + 2), data);
}

async function jpegWith(...segments) {
  const jpeg = await plain('teal', 8, 8).jpeg().toBuffer();
  return bytesOf(jpeg.subarray(0, 2), ...segments, jpeg.subarray(2));
}

const gpsJpeg = () => jpegWith(segment(0xe1, 'Exif\0\0', GPS_TIFF));

function extendedXmp(text, cut) {
  const label = `http://ns.adobe.com/xmp/extension/\0${'0'.repeat(32)}`;
  return [
    segment(0xe1, label, long(text.length, cut), text.slice(cut)),
    segment(0xe1, label, long(text.length, 0), text.slice(0, cut)),
  ];
}

async function pngWith(name, ...parts) {
  const png = await plain('teal', 8, 8).png().toBuffer();
  const content = bytesOf(name, ...parts);
  const chunk = bytesOf(long(content.length - 4), content, long(crc32(content)));
  return bytesOf(png.subarray(0, -12), chunk, png.subarray(-12));
}

const movie = (...boxes) => bytesOf(box('ftyp', 'qt  ', long(0)), box('moov', ...boxes));
const androidMovie = () => movie(box('udta', box('©xyz', short(18, 0), `+${TEXT}+002.29/`)));
const keyedValue = (number, text) => box(long(number), box('data', long(1, 0), text));

function element(id, ...parts) {
  const data = bytesOf(...parts);
  return bytesOf(Buffer.from(id, 'hex'), [0x80 + data.length], data);
}

export const LOCATED = {
  'a JPEG': () => locatedPhoto('jpeg'),
  'a PNG': () => locatedPhoto('png'),
  'a WebP': () => locatedPhoto('webp'),
  'an AVIF': () => locatedPhoto('avif'),
  'a TIFF': () => GPS_TIFF,
  'a BigTIFF': async () =>
    sharp(await locatedPhoto('png'))
      .keepXmp()
      .tiff({ bigtiff: true })
      .toBuffer(),
  'a raw file with a preview': async () => tiffWith(0x201, 4, 1, await gpsJpeg()),
  'a JPEG with another after it': async () => bytesOf(await jpegWith(), await gpsJpeg()),
  'a JPEG with a thumbnail': async () => jpegWith(segment(0xe0, 'JFXX\0\x10', await gpsJpeg())),
  'a motion photo': async () => bytesOf(await jpegWith(), androidMovie()),
  "a Samsung's motion photo in HEIC": () =>
    bytesOf(box('ftyp', 'heic', long(0)), box('sefd', 'MotionPhoto_Data', androidMovie(), 'SEFT')),
  'extended XMP, cut within a name': () => jpegWith(...extendedXmp(XMP, XMP.indexOf('PSLat'))),
  "a portrait's original in XMP": async () =>
    jpegWith(...extendedXmp(xmp(`GImage:Data="${(await gpsJpeg()).toString('base64')}"`), 100)),
  "a JPEG with IPTC's city": () =>
    jpegWith(
      segment(
        0xed,
        'Photoshop 3.0\x008BIM',
        short(1028, 0),
        long(10),
        [0x1c, 2, 90, 0, 5],
        'Paris',
      ),
    ),
  'a PNG from ImageMagick': () =>
    pngWith(
      'zTXt',
      'Raw profile type exif\0\0',
      deflateSync(`\nexif\n  52\n${GPS_TIFF.toString('hex').replace(/.{72}/g, '$&\n')}\n`),
    ),
  'a PNG with EXIF as text': () => pngWith('tEXt', `exif:GPSLatitude\0${TEXT}`),
  'a movie from Android': androidMovie,
  'a movie from an iPhone': () =>
    movie(
      box(
        'meta',
        box(
          'keys',
          long(0, 2),
          box('mdta', 'com.apple.quicktime.make'),
          box('mdta', 'com.apple.quicktime.location.ISO6709'),
        ),
        box('ilst', keyedValue(1, 'Test Camera'), keyedValue(2, `+${TEXT}+002.29/`)),
      ),
    ),
  'a WebM converted from one': () => {
    const name = element('45a3', 'LOCATION');
    const tags = element('1254c367', element('7373', element('67c8', name, element('4487', TEXT))));
    const seekHead = element('114d9b74', element('4dbb', element('53ac', [17])));
    return bytesOf(element('1a45dfa3'), element('18538067', seekHead, element('1f43b675'), tags));
  },
  'a GIF': () => bytesOf('GIF89a!\xff\x0bXMP DataXMP', XMP, [1, 255, 254, 253, 252]),
  'an XMP sidecar': () => Buffer.from(XMP),
};
