/** Small enough that a statement with a dozen parameters a row stays within both databases' limits. */
const CHUNK_SIZE = 1000;

/** Cuts a list into pieces that each fit in one statement. */
export function* chunksOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += CHUNK_SIZE)
    yield items.slice(start, start + CHUNK_SIZE);
}
