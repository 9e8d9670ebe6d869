import { LRUCache } from 'lru-cache';
import type { Deps } from '../base/deps';
import { WorkQueue, waitAtMost } from '../base/work-queue';
import { isUtf8Stream, isUtf8Text } from '../media/charset';
import { withoutLocation } from '../media/location/location';
import type { Patch } from '../media/location/region';
import { isText } from '../media/text-types';
import type { Body, BufferedBody, StreamedBody } from './body';
import { MAX_BUFFERED_BYTES, type MemoryCache } from './cache/memory-cache';
import type { VariantStore } from './cache/variant-store';
import type { CacheStatus } from './headers';
import type { Rendition } from './plan';
import type { Recipe } from './recipes/recipe';
import type { Source } from './source';
import { findLocation, withPatches } from './without-location';

/** Loads what the memory cache lacks: from the blob store, from the variants, or by a recipe. */
export class Bodies {
  readonly #loading = new Map<string, Promise<Body>>();
  readonly #queues: Record<Recipe['queue'] | 'reads', WorkQueue>;
  /** By blob, for text that is streamed. */
  readonly #isUtf8 = new LRUCache<string, boolean>({ max: 10_000 });
  /** By blob, what hides the location of a file that is streamed. */
  readonly #patches = new LRUCache<string, Patch[]>({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: (patches) =>
      patches.reduce((sum, { fill }) => sum + 64 + (Buffer.isBuffer(fill) ? fill.length : 0), 256),
  });

  constructor(
    private readonly deps: Deps<'config' | 'blobs'>,
    private readonly memory: MemoryCache,
    private readonly variants: VariantStore,
  ) {
    const { transformConcurrency, transformQueue, transformTimeout } = deps.config;
    const queue = (capacity: number, maxWaiting: number) =>
      new WorkQueue({ capacity, maxWaiting, maxWaitSeconds: transformTimeout });
    this.#queues = {
      images: queue(transformConcurrency, transformQueue),
      text: queue(2, 1024),
      reads: queue(32, 4096),
    };
  }

  /** Requests that arrive during a load share it, and count as hits. */
  async get(source: Source, rendition: Rendition): Promise<{ body: Body; cache: CacheStatus }> {
    const { address, recipe } = rendition;
    const cached = this.memory.get(source.workspace, address);
    if (cached) return { body: cached, cache: 'HIT' };

    const shared = this.#loading.get(address.key);
    const loading =
      shared ?? this.#load(source, rendition).finally(() => this.#loading.delete(address.key));
    this.#loading.set(address.key, loading);
    // sharp can't stop an encoder that has begun. Its result is kept for the client's next try.
    const body = await (recipe ? waitAtMost(this.deps.config.transformTimeout, loading) : loading);
    if (!this.memory.admits(source.workspace, body.metadata.size)) return { body, cache: 'BYPASS' };
    return { body, cache: shared ? 'HIT' : 'MISS' };
  }

  /** Resolves once no load is under way. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#loading.values());
  }

  async #load(source: Source, rendition: Rendition): Promise<Body> {
    const body =
      (await this.#variant(source, rendition)) ?? (await this.#stored(source, rendition));
    if (!this.memory.admits(source.workspace, body.metadata.size)) return body;
    const buffered = 'bytes' in body ? body : await this.#buffer(body);
    this.memory.set(source.workspace, rendition.address, buffered);
    return buffered;
  }

  async #variant(
    source: Source,
    { recipe, address, hidesLocation }: Rendition,
  ): Promise<Body | null> {
    if (!recipe) return null;
    const kept = await this.variants.get(address);
    if (kept !== undefined) return kept;

    // A transformed image has no metadata, but a photo under a text's name is only compressed.
    const mustBlank = hidesLocation && recipe.queue === 'text';
    // The source is read within the job, so one that waits holds no memory.
    const made = await this.#queues[recipe.queue].run(async () =>
      recipe.make(await this.#readWhole(source, mustBlank), this.deps.config.transformTimeout),
    );
    await this.variants.put(address, made);
    // A slow client should hold a file open, not a large buffer.
    const isLarge = made && made.metadata.size > MAX_BUFFERED_BYTES;
    return (isLarge && (await this.variants.get(address))) || made;
  }

  async #stored(source: Source, { hidesLocation }: Rendition): Promise<Body> {
    const { blobId, size } = source;
    const { reads } = this.#queues;
    if (this.memory.admits(source.workspace, size)) {
      const bytes = await reads.run(() => this.#readWhole(source, hidesLocation));
      // Whatever the name says: a rename can make text of these bytes while they are cached.
      return { bytes, metadata: { size, isUtf8: isUtf8Text(bytes) } };
    }

    const blob = this.#blob(source);
    if (isText(source.contentType)) {
      blob.metadata.isUtf8 =
        this.#isUtf8.get(blobId) ?? (await reads.run(async () => isUtf8Stream(await blob.read())));
      this.#isUtf8.set(blobId, blob.metadata.isUtf8);
    }
    if (!hidesLocation) return blob;
    const patches = this.#patches.get(blobId) ?? (await reads.run(() => findLocation(blob)));
    this.#patches.set(blobId, patches);
    return withPatches(blob, patches);
  }

  async #readWhole(source: Source, hidesLocation: boolean): Promise<Buffer> {
    const bytes = await readAll(this.#blob(source));
    return hidesLocation ? withoutLocation(bytes) : bytes;
  }

  async #buffer(body: StreamedBody): Promise<BufferedBody> {
    return { metadata: body.metadata, bytes: await this.#queues.reads.run(() => readAll(body)) };
  }

  #blob({ blobId, size }: Source): StreamedBody {
    return { metadata: { size }, read: (...part) => this.deps.blobs.read(blobId, ...part) };
  }
}

async function readAll(body: StreamedBody): Promise<Buffer> {
  const chunks = await (await body.read(undefined, body.metadata.size)).toArray();
  return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}
