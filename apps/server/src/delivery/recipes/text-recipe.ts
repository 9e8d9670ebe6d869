import { Refusal } from '../../base/errors';
import { isUtf8Text } from '../../media/charset';
import type { Encoding } from '../../media/compress';
import { compress } from '../../media/compress';
import type { Language } from '../../media/minify';
import { isCompressible, isGzipped } from '../../media/text-types';
import type { Recipe } from './recipe';
import { recipeId } from './recipe';

const MIB = 1024 * 1024;

/** Below this, compression saves less than its header costs. */
const MIN_COMPRESSED_BYTES = 128;
const MAX_COMPRESSED_BYTES = 32 * MIB;
const MAX_MINIFIED_BYTES = 10 * MIB;

interface TextFile {
  name: string;
  contentType: string;
  size: number;
}

export function isWorthCompressing({ name, contentType, size }: TextFile): boolean {
  if (isGzipped(name)) return false;
  return (
    isCompressible(contentType) && size >= MIN_COMPRESSED_BYTES && size <= MAX_COMPRESSED_BYTES
  );
}

/** The language in which a file can be minified, if any. */
export function languageOf({ name, size }: TextFile): Language | undefined {
  if (size > MAX_MINIFIED_BYTES || /[.-]min\.\w+$/i.test(name)) return undefined;
  if (/\.css$/i.test(name)) return 'css';
  return /\.[cm]?js$/i.test(name) ? 'js' : undefined;
}

/** Minifies, compresses, or both. Null when it would do neither. */
export function textRecipe(language?: Language, encoding?: Encoding): Recipe | null {
  if (!language && !encoding) return null;
  return {
    id: recipeId({ language, encoding }),
    queue: language ? 'minifying' : 'compressing',
    isOptional: true,
    async make(source, { minify }) {
      const isUtf8 = isUtf8Text(source);
      const minified =
        language && isUtf8 ? await unlessInvalid(minify(source.toString(), language)) : null;
      const text = minified && minified.length < source.length ? minified : source;
      const bytes = encoding ? await compress(text, encoding) : text;
      if (bytes === source) return null;
      return {
        bytes,
        metadata: { size: bytes.length, encoding, isUtf8, isMinified: text !== source },
      };
    },
  };
}

async function unlessInvalid(minifying: Promise<string>): Promise<Buffer | null> {
  try {
    return Buffer.from(await minifying);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'minify_failed') return null;
    throw error;
  }
}
