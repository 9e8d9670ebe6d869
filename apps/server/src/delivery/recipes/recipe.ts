import { createHash } from 'node:crypto';
import type { TransformOptions } from '../../media/images/memory';
import type { Language } from '../../media/minify';
import type { BufferedBody } from '../body';

export interface RecipeContext extends TransformOptions {
  minify(source: string, language: Language): Promise<string>;
}

/** How to derive a variant from a file's stored bytes. */
export interface Recipe {
  /** The same for the same result. It goes into the ETag, and into a file's name. */
  id: string;
  queue: 'images' | 'minifying' | 'compressing';
  /** The URL asked for no change, so the stored bytes will do when the server is busy. */
  isOptional: boolean;
  /** Null means that the stored bytes are the best answer. */
  make(source: Buffer, context: RecipeContext): Promise<BufferedBody | null>;
}

/**
 * Raise this when a recipe starts to give other bytes, as it may after an upgrade of sharp or
 * esbuild. Every variant then gets a new ETag, and is made again.
 */
const RECIPE_VERSION = 2;

export function recipeId(options: object): string {
  return createHash('sha256')
    .update(JSON.stringify([RECIPE_VERSION, options]))
    .digest('hex')
    .slice(0, 24);
}
