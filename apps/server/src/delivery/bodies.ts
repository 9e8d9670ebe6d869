import type { Deps } from '../base/deps';
import { waitAtMost } from '../base/work-queue';
import { type Body, type BufferedBody, SLICE_BYTES, type StreamedBody } from './body';
import type { MemoryCache } from './cache/memory-cache';
import type { CacheStatus } from './headers';
import type { Loaded, Loader } from './loader';
import type { Rendition } from './plan';
import { SharedLoad } from './shared-load';
import type { Source } from './source';

/** A stream holds two chunks while its client is slow, so only this many get the store's large ones. */
const MAX_FAST_STREAMS = 64;
const SMALL_CHUNK_BYTES = 32 * 1024;

interface Client {
  /** Aborts once its response is complete or it has left. */
  readonly closed: AbortSignal;
}

/** Gives each request its body, and bounds the memory that slow clients hold. */
export class Bodies {
  readonly #loading = new Map<string, SharedLoad<Loaded>>();
  #fastStreams = 0;

  constructor(
    private readonly deps: Deps<'config'>,
    private readonly memory: MemoryCache,
    private readonly loader: Loader,
  ) {}

  fromMemory(source: Source, rendition: Rendition, client: Client): BufferedBody | undefined {
    const body = this.memory.get(source.workspace, rendition.address);
    return body && this.#held(body, rendition, client);
  }

  /** Requests that arrive during a load share it, and count as hits. */
  async get(
    source: Source,
    rendition: Rendition,
    client: Client,
  ): Promise<{ body: Body; cache: CacheStatus }> {
    const cached = this.fromMemory(source, rendition, client);
    if (cached) return { body: cached, cache: 'HIT' };

    const shared = this.#loading.get(rendition.address.key);
    const load = shared ?? this.#startLoad(source, rendition);
    load.join(client.closed);
    // sharp can't stop an encoder that has begun. Its result is kept for the client's next try.
    const { body, isCached } = await (rendition.recipe
      ? waitAtMost(this.deps.config.transformTimeout, load.result)
      : load.result);
    const cache = shared ? 'HIT' : 'MISS';
    return {
      body: 'bytes' in body ? this.#held(body, rendition, client) : this.#metered(body),
      cache: isCached ? cache : 'BYPASS',
    };
  }

  /** Resolves once no load is under way. */
  async close(): Promise<void> {
    this.loader.stop();
    await Promise.allSettled(Array.from(this.#loading.values(), ({ result }) => result));
  }

  #startLoad(source: Source, rendition: Rendition): SharedLoad<Loaded> {
    const { key } = rendition.address;
    const load = new SharedLoad(source.workspace.id, (requester) =>
      this.loader.load({ source, rendition, requester }).finally(() => this.#loading.delete(key)),
    );
    this.#loading.set(key, load);
    return load;
  }

  #held(body: BufferedBody, { address }: Rendition, client: Client): BufferedBody {
    if (body.metadata.size > SLICE_BYTES) this.memory.hold(address, body, client.closed);
    return body;
  }

  #metered({ metadata, read }: StreamedBody): StreamedBody {
    return {
      metadata,
      read: async (range) => {
        if (this.#fastStreams >= MAX_FAST_STREAMS) return read(range, SMALL_CHUNK_BYTES);
        this.#fastStreams++;
        const release = () => this.#fastStreams--;
        const reading = read(range);
        reading.then((stream) => stream.once('close', release), release);
        return reading;
      },
    };
  }
}
