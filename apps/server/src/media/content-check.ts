import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '../base/errors';
import { contentTypeOf, UNKNOWN_TYPE } from './content-types';
import { isText } from './text-types';

/** As much of a file as its type is told from. */
export const SAMPLE_BYTES = 4100;

/** Formats that share a container, and so can't be told apart by how they begin. */
const FAMILIES = [
  `zip docx docm dotx dotm xlsx xlsm xltx xltm pptx pptm ppsx ppsm potx potm vsdx odt ods odp odg ott
   ots otp otg epub jar war apk ipa xpi 3mf kmz xps usdz key pages numbers cbz`,
  'cfb doc dot xls xlt ppt pps pot msg msi vsd pub',
  'mp4 m4a m4b m4p m4v f4a f4b f4p f4v mov qt 3gp 3g2',
  'heic heif hif avif',
  'mp1 mp2 mp3 aac',
  'ogg oga ogv ogm ogx opus spx',
  'mkv mka webm weba',
  'asf wma wmv',
  'png apng',
  'tif tiff arw cr2 dng nef orf rw2',
  'gz tgz tar.gz svgz',
  'pdf ai ps eps',
  'exe dll',
  'ttf otf',
].map((family) => family.split(/\s+/));

/** The library knows binary formats alone. These are the ones that a browser would run. */
const MARKUP = /^\s*<(!doctype html|html|head|body|script|iframe|svg)[\s>]/i;

/** Refuses a file whose first bytes are recognisably of another type than its name says. */
export async function requireContentOfType(name: string, bytes: Uint8Array): Promise<void> {
  const found = await otherTypeIn(name, bytes.subarray(0, SAMPLE_BYTES));
  if (!found) return;
  throw new Refusal(
    'type_not_allowed',
    `"${name}" holds ${found}, which is not what its name says.`,
    { details: { reason: 'disguised_type', value: name } },
  );
}

async function otherTypeIn(name: string, sample: Uint8Array): Promise<string | undefined> {
  const named = contentTypeOf(name);
  if (named === UNKNOWN_TYPE) return undefined;
  const found = await fileTypeFromBuffer(sample);
  if (!found) {
    return !isText(named) && MARKUP.test(new TextDecoder().decode(sample)) ? 'markup' : undefined;
  }
  // Text may begin as some format does: "BMW" like a bitmap, and UTF-16's mark like MPEG audio.
  const isUtf16 = sample[0] === 0xff && sample[1] === 0xfe;
  const isLikelyText =
    isUtf16 || found.ext === 'xml' || (found.ext !== 'pdf' && !sample.includes(0));
  if (found.mime === named || (isText(named) && isLikelyText)) return undefined;

  const isNamed = (extension: string) => name.toLowerCase().endsWith(`.${extension}`);
  const family = FAMILIES.find((extensions) => extensions.includes(found.ext)) ?? [found.ext];
  return family.some(isNamed) ? undefined : found.mime;
}
