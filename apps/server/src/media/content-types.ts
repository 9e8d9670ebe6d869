import mime from 'mime';
import otherTypes from 'mime/types/other.js';
import standardTypes from 'mime/types/standard.js';

export const UNKNOWN_TYPE = 'application/octet-stream';

const PLAIN_TEXT = `astro bash cfg cs cts dart env go gradle graphql hpp kt lock lua mts php pl properties
  proto ps1 py r rb rs svelte swift tf ts tsx vue zsh`;

/** Where the registry of media types has nothing, or something that browsers can't use. */
const BY_EXTENSION = new Map([
  ...PLAIN_TEXT.split(/\s+/).map((extension) => [extension, 'text/plain'] as const),
  ['cjs', 'text/javascript'],
  ['hif', 'image/heif'],
  ['jfif', 'image/jpeg'],
  ['pjp', 'image/jpeg'],
  ['pjpeg', 'image/jpeg'],
]);

const BY_NAME = new Map([['apple-app-site-association', 'application/json']]);

const MPEG_STREAM = 'video/mp2t';

/** TypeScript shares its extensions with MPEG streams, which cameras and encoders number. */
const NUMBERED_STREAM = /\d\.m?ts$/i;

/** A file's type follows from its name alone, so an uploader can't claim another. */
export function contentTypeOf(name: string): string {
  if (NUMBERED_STREAM.test(name)) return MPEG_STREAM;
  const [, extension = ''] = /\.([^.]*)$/.exec(name.toLowerCase()) ?? [];
  const type = BY_NAME.get(name) ?? BY_EXTENSION.get(extension) ?? mime.getType(extension);
  return type ?? UNKNOWN_TYPE;
}

export const PDF_TYPE = 'application/pdf';

/** Images that delivery can transform, and that most browsers can't show as they are. */
export function needsConverting(contentType: string): boolean {
  return /^image\/(heic|heif|tiff)$/.test(contentType);
}

/** Every extension that has a type of its own. */
export function knownExtensions(): string[] {
  const registered = [standardTypes, otherTypes].flatMap((types) => Object.values(types).flat());
  return [...registered.filter((name) => !name.startsWith('*')), ...BY_EXTENSION.keys()];
}

/** The type that a file of either meaning has, once its bytes are known to be text or not. */
export function settledTypeOf(name: string, isText: boolean): string | undefined {
  if (!/\.m?ts$/i.test(name)) return undefined;
  return isText ? 'text/plain' : MPEG_STREAM;
}
