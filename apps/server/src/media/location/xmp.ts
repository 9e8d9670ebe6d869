import type { Region } from './region';

const SPACE = 0x20;

/** The start of an element or of an attribute, with its prefixed name. */
const PROPERTY = /<([\w-]{1,64}:\w{1,64})(?=[\s/>])|\s([\w-]{1,64}:\w{1,64})\s{0,8}=\s{0,8}(["'])/g;

/** Coordinates under EXIF's names or a drone's, and the places that editors look up from them. */
const POSITION = /:gps|latitude|longt?itude|altitude/i;
const PLACE = /:((shot|sub)?location(created|shown)?|city|(province)?state|country(code|name)?)$/i;

/** How a JPEG starts in Base64. Phones keep the original of a blurred portrait that way. */
const ENCODED_JPEG = '/9j/';

/** Turns whole properties into white space, which leaves the XML well formed. */
export async function redactXmp(xmp: Region): Promise<void> {
  const text = await xmp.text();
  const properties = new RegExp(PROPERTY);
  for (let match = properties.exec(text); match; match = properties.exec(text)) {
    const [, element, attribute = '', quote = ''] = match;
    const name = element ?? attribute;
    const valueAt = properties.lastIndex + (element ? 1 : 0);
    if (!POSITION.test(name) && !PLACE.test(name) && !isJpegWithExif(text, valueAt)) continue;

    const end = element ? endOfElement(text, element, match.index) : after(text, quote, valueAt);
    xmp.slice(match.index, end - match.index).fill(SPACE);
    properties.lastIndex = end;
  }
}

function isJpegWithExif(text: string, at: number): boolean {
  if (!text.startsWith(ENCODED_JPEG, at)) return false;
  return Buffer.from(text.slice(at, at + 256), 'base64').includes('Exif\0');
}

function endOfElement(text: string, name: string, start: number): number {
  const endOfTag = after(text, '>', start);
  if (text[endOfTag - 2] === '/') return endOfTag;
  return after(text, '>', after(text, `</${name}`, endOfTag));
}

function after(text: string, wanted: string, from: number): number {
  const at = text.indexOf(wanted, from);
  return at < 0 ? text.length : at + wanted.length;
}
