import { createHash } from 'node:crypto';

/** Choices that follow from a seed alone. */
export function seededRandom(seed) {
  let draws = 0;
  const bytes = (outputLength) =>
    createHash('shake256', { outputLength }).update(`${seed}:${draws++}`).digest();
  const below = (limit) => bytes(4).readUInt32BE() % limit;
  return { bytes, below, pick: (items) => items[below(items.length)] };
}
