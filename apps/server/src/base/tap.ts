/** Passes chunks on, and first shows each to `see`, which may throw to end them. */
export async function* tap<Chunk>(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  see: (chunk: Chunk) => void,
): AsyncGenerator<Chunk> {
  for await (const chunk of chunks) {
    see(chunk);
    yield chunk;
  }
}
