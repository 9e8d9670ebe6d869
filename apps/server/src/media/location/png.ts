import { deflateSync, inflateSync } from 'node:zlib';
import { codeOf } from '../../base/errors';
import { chunkOf } from '../images/png-chunks';
import { redactExif } from './exif';
import { redactIptc } from './iptc';
import { redactResources } from './photoshop';
import { type Redactor, type Region, tooComplex } from './region';
import { redacted } from './scan';
import { redactXmp } from './xmp';

/** A chunk's length, name and checksum. */
const FRAME_SIZE = 12;

/** The case of its letters marks it as a private, optional chunk, which decoders skip. */
const FILLER = 'fiLl';

/** For all of a file's compressed text together. */
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;

export async function redactPng(png: Region): Promise<void> {
  const allowance = { bytes: MAX_INFLATED_BYTES };
  for (let at = 8; at < png.size; ) {
    const head = await png.read(at, 8);
    const [length, name] = [head.readUInt32BE(), head.toString('latin1', 4)];
    const chunk = png.slice(at, FRAME_SIZE + length);
    at += FRAME_SIZE + length;
    if (!/^(eXIf|exIf|tEXt|zTXt|iTXt)$/.test(name)) continue;

    const data = await chunk.read(8, length);
    const blanked = name.endsWith('If')
      ? await redacted(data, redactExif)
      : await redactedText(name, data, allowance);
    if (blanked !== data) chunk.write(chunksToFill(chunk.size, name, blanked));
  }
}

/** `data` itself where it holds no location, and null where it holds nothing else. */
async function redactedText(name: string, data: Buffer, allowance: { bytes: number }) {
  const afterKeyword = data.indexOf(0) + 1;
  const keyword = data.toString('latin1', 0, afterKeyword - 1);
  if (/^(exif:)?GPS/i.test(keyword)) return null;
  const redact = redactorFor(keyword);
  if (!redact) return data;

  // An iTXt has a flag, a method, a language and a translated keyword before its text.
  const isDeflated = name === 'zTXt' || (name === 'iTXt' && data[afterKeyword] === 1);
  const textAt =
    name === 'iTXt'
      ? data.indexOf(0, data.indexOf(0, afterKeyword + 2) + 1) + 1
      : afterKeyword + Number(isDeflated);
  const text = isDeflated ? inflate(data.subarray(textAt), allowance) : data.subarray(textAt);
  if (!text) return null;
  const blanked = await redacted(text, redact);
  if (blanked === text) return data;
  const packed = isDeflated ? deflateSync(blanked, { level: 9 }) : blanked;
  return Buffer.concat([data.subarray(0, textAt), packed]);
}

function redactorFor(keyword: string): Redactor | undefined {
  if (keyword === 'XML:com.adobe.xmp') return redactXmp;
  return /^Raw profile type (exif|app1|xmp|iptc|8bim)$/i.test(keyword) ? redactProfile : undefined;
}

/** As ImageMagick and GIMP write metadata: a name, a length, and lines of hexadecimal. */
async function redactProfile(profile: Region): Promise<void> {
  const text = await profile.text();
  const [head = ''] = /^\n?.*\n *\d+\s/.exec(text.slice(0, 100)) ?? [];
  const lines = text.slice(head.length);
  const bytes = Buffer.from(lines.replace(/\s/g, ''), 'hex');
  const blanked = await redacted(bytes, redactorOfProfile(bytes.toString('latin1', 0, 4)));
  if (blanked === bytes) return;

  const digits = blanked.toString('hex');
  let at = 0;
  const rewritten = lines.replace(/\S+/g, ({ length }) => {
    at += length;
    return digits.slice(at - length, at).padEnd(length, '0');
  });
  profile.slice(head.length).write(Buffer.from(rewritten));
}

function redactorOfProfile(start: string): Redactor {
  if (/^(Exif|II|MM)/.test(start)) return redactExif;
  if (start === '8BIM') return redactResources;
  return start.startsWith('\x1c') ? redactIptc : redactXmp;
}

/** Null for a damaged stream, of which a lenient reader might still make something. */
function inflate(bytes: Buffer, allowance: { bytes: number }): Buffer | null {
  try {
    const text = inflateSync(bytes, { maxOutputLength: Math.max(1, allowance.bytes) });
    allowance.bytes -= text.length;
    return text;
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooComplex();
    // A failed attempt may have inflated this much, so it counts against the limit too.
    allowance.bytes -= bytes.length * 1000;
    return null;
  }
}

/** Exactly `size` bytes: the chunk where it fits, and a filler for the rest. */
function chunksToFill(size: number, name: string, data: Buffer | null): Buffer {
  const chunk = data ? chunkOf(name, data) : Buffer.alloc(0);
  if (chunk.length === size) return chunk;
  const kept = chunk.length + FRAME_SIZE <= size ? chunk : Buffer.alloc(0);
  const padding = Buffer.alloc(Math.max(0, size - kept.length - FRAME_SIZE));
  return Buffer.concat([kept, chunkOf(FILLER, padding)]);
}
