import { LRUCache } from 'lru-cache';
import type { Deps } from '../base/deps';
import type { Transform } from '../base/events';
import { type Requester, WorkQueue } from '../base/work-queue';
import { RESPONSE_CLOSED } from '../http/closed-signal';
import { isUtf8Stream, isUtf8Text } from '../media/charset';
import { withoutLocation } from '../media/location/location';
import type { Patch } from '../media/location/region';
import { Minifier } from '../media/minify';
import { isText } from '../media/text-types';
import { type Body, type BufferedBody, SLICE_BYTES, type StreamedBody } from './body';
import type { MemoryCache } from './cache/memory-cache';
import type { VariantStore } from './cache/variant-store';
import type { Rendition } from './plan';
import type { Recipe } from './recipes/recipe';
import type { Source } from './source';
import { findLocation, withPatches } from './without-location';

const MIB = 1024 * 1024;

export interface Load {
  source: Source;
  rendition: Rendition;
  requester(): Requester;
}

export interface Loaded {
  body: Body;
  isCached: boolean;
}

/** Loads what the memory cache lacks: from the blob store, from the variants, or by a recipe. */
export class Loader {
  readonly #queues: Record<Recipe['queue'] | 'reads', WorkQueue>;
  /** Apart from the editor's, so that neither waits for the other. */
  readonly #minifier = new Minifier();
  readonly #stopped = new AbortController();
  /** By blob, for text that is streamed. */
  readonly #isUtf8 = new LRUCache<string, boolean>({ max: 10_000 });
  /** By blob, what hides the location of a file that is streamed. */
  readonly #patches = new LRUCache<string, Patch[]>({
    maxSize: 16 * MIB,
    sizeCalculation: (patches) =>
      patches.reduce((sum, { fill }) => sum + 64 + (Buffer.isBuffer(fill) ? fill.length : 0), 256),
  });

  constructor(
    private readonly deps: Deps<'config' | 'blobs' | 'events'>,
    private readonly memory: MemoryCache,
    private readonly variants: VariantStore,
  ) {
    const { transformConcurrency, transformQueue, transformTimeout } = deps.config;
    const queue = (capacity: number, maxWaiting: number) =>
      new WorkQueue({ capacity, maxWaiting, maxWaitSeconds: transformTimeout });
    this.#queues = {
      images: queue(transformConcurrency, transformQueue),
      minifying: queue(1, 1024),
      compressing: queue(2, 1024),
      // A read weighs the mebibytes that it holds, and at least 1.
      reads: queue(32, 4096),
    };
  }

  async load(load: Load): Promise<Loaded> {
    const variant = await this.#variant(load);
    if (variant && 'bytes' in variant) return this.#keepVariant(load, variant);
    if (variant) {
      const read = async () => ({ metadata: variant.metadata, bytes: await readAll(variant) });
      return (await this.#cache(load, variant.metadata.size, read)) ?? uncached(variant);
    }
    const cached = await this.#cache(load, load.source.size, () => this.#readStored(load));
    return cached ?? uncached(await this.#streamStored(load));
  }

  /** Of the transforms. */
  queueUsage() {
    const { reads, ...transforms } = this.#queues;
    return Object.entries(transforms).map(([queue, jobs]) => ({ queue, ...jobs.usage() }));
  }

  /** Breaks off the minifying that is under way. sharp and zlib can't be broken off. */
  stop(): void {
    this.#stopped.abort(RESPONSE_CLOSED);
  }

  /** Null when the stored bytes are the answer. */
  async #variant({ source, rendition, requester }: Load): Promise<Body | null> {
    const { recipe, address, hidesLocation } = rendition;
    if (!recipe) return null;
    const kept = await this.variants.get(address);
    if (kept !== undefined) {
      this.deps.events.emit('transformed', { queue: recipe.queue, outcome: 'reused' });
      return kept;
    }

    // A transformed image has no metadata, but a photo under a text's name is only compressed.
    const mustBlank = hidesLocation && recipe.queue !== 'images';
    // The source is read within the job, so one that waits holds no memory.
    const make = async () =>
      recipe.make(await this.#readWhole(source, mustBlank), {
        workspaceId: source.workspace.id,
        timeoutSeconds: this.deps.config.transformTimeout,
        minify: (text, language) =>
          this.#minifier.minify(text, language, { signal: this.#stopped.signal }),
      });
    const made = await this.#transform(recipe.queue, make, requester());
    await this.variants.put(address, made);
    return made;
  }

  /** Does the work in its turn, and reports how that went. */
  async #transform<Made>(queue: Recipe['queue'], make: () => Promise<Made>, requester: Requester) {
    const transform: Transform = { queue, outcome: 'dropped' };
    async function timed() {
      const startedAt = performance.now();
      transform.outcome = 'failed';
      const made = await make();
      Object.assign(transform, { outcome: 'made', duration: performance.now() - startedAt });
      return made;
    }
    return this.#queues[queue]
      .run(timed, requester)
      .finally(() => this.deps.events.emit('transformed', transform));
  }

  async #keepVariant(
    { source, rendition: { address } }: Load,
    made: BufferedBody,
  ): Promise<Loaded> {
    const body = this.memory.set(source.workspace, address, made);
    if (body) return { body, isCached: true };
    // A slow client should hold a file open, not a large buffer.
    const isLarge = made.metadata.size > SLICE_BYTES;
    return uncached((isLarge && (await this.variants.get(address))) || made);
  }

  /** Reads a body into the memory cache, if that admits it. */
  async #cache(
    { source: { workspace }, rendition, requester }: Load,
    size: number,
    read: () => Promise<BufferedBody>,
  ): Promise<Loaded | undefined> {
    if (!this.memory.admits(workspace, size)) return undefined;
    const fill = async () => {
      // The cache may have filled up with slow clients' bodies while this waited.
      if (!this.memory.admits(workspace, size)) return undefined;
      const body = this.memory.set(workspace, rendition.address, await read());
      return body && { body, isCached: true };
    };
    return this.#queues.reads.run(fill, { ...requester(), weight: Math.ceil(size / MIB) || 1 });
  }

  async #readStored({ source, rendition }: Load): Promise<BufferedBody> {
    const bytes = await this.#readWhole(source, rendition.hidesLocation);
    // Whatever the name says: a rename can make text of these bytes while they are cached.
    return { bytes, metadata: { size: source.size, isUtf8: isUtf8Text(bytes) } };
  }

  async #streamStored({ source, rendition, requester }: Load): Promise<StreamedBody> {
    const { blobId } = source;
    const { reads } = this.#queues;
    const blob = this.#blob(source);
    if (isText(source.contentType)) {
      blob.metadata.isUtf8 =
        this.#isUtf8.get(blobId) ??
        (await reads.run(async () => isUtf8Stream(await blob.read()), requester()));
      this.#isUtf8.set(blobId, blob.metadata.isUtf8);
    }
    if (!rendition.hidesLocation) return blob;
    const patches =
      this.#patches.get(blobId) ?? (await reads.run(() => findLocation(blob), requester()));
    this.#patches.set(blobId, patches);
    return withPatches(blob, patches);
  }

  async #readWhole(source: Source, hidesLocation: boolean): Promise<Buffer> {
    const bytes = await readAll(this.#blob(source));
    return hidesLocation ? withoutLocation(bytes) : bytes;
  }

  #blob({ blobId, size }: Source): StreamedBody {
    return { metadata: { size }, read: (...part) => this.deps.blobs.read(blobId, ...part) };
  }
}

function uncached(body: Body): Loaded {
  return { body, isCached: false };
}

async function readAll(body: StreamedBody): Promise<Buffer> {
  const chunks = await (await body.read(undefined, body.metadata.size)).toArray();
  return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}
