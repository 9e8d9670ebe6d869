import { createHash } from 'node:crypto';

/**
 * Raise this when a recipe starts to give other bytes, as it may after an upgrade of sharp or
 * esbuild. Every variant then gets a new ETag, and is made again.
 */
const EDITION = 2;

export function recipeId(options: object): string {
  return createHash('sha256')
    .update(JSON.stringify([EDITION, options]))
    .digest('hex')
    .slice(0, 24);
}
