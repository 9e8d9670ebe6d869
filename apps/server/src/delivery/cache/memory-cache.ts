import { type Clock, SECOND } from '../../base/clock';
import type { Workspace } from '../../tree/workspace';
import { type BufferedBody, type CacheAddress, SLICE_BYTES } from '../body';
import { costOf, type Entry, WorkspaceCache } from './workspace-cache';

/** Anything larger is streamed, and never held whole. */
const MAX_BUFFERED_BYTES = 4 * 1024 * 1024;

/**
 * A body that leaves the cache stays in memory until its slowest client has it. While such bodies
 * take this much, no large one is admitted. One workspace may use half.
 */
export const MAX_LINGERING_BYTES = 64 * 1024 * 1024;

export type CachePolicy = Pick<
  Workspace,
  'id' | 'maxMemory' | 'cacheAlgorithm' | 'cacheSeconds' | 'devMode'
>;

/** Bodies in memory: each workspace's under its own policy, and all under one cap. */
export class MemoryCache {
  readonly #byWorkspace = new Map<string, { cache: WorkspaceCache; policy: CachePolicy }>();
  /** The large bodies that are being sent, and to how many clients. */
  readonly #sending = new Map<BufferedBody, { address: CacheAddress; clients: number }>();

  constructor(
    private readonly maxBytes: number,
    private readonly clock: Clock,
  ) {}

  admits(policy: CachePolicy, size: number): boolean {
    const fits = size <= MAX_BUFFERED_BYTES && costOf(size) <= this.#capacity(policy);
    return fits && (size <= SLICE_BYTES || !this.#hasTooMuchLingering(policy.id));
  }

  /** Notes that a client is being sent a body, until the signal aborts. */
  hold(address: CacheAddress, body: BufferedBody, closed: AbortSignal): void {
    if (closed.aborted) return;
    const sending = this.#sending.get(body) ?? { address, clients: 0 };
    this.#sending.set(body, sending);
    sending.clients++;
    closed.addEventListener('abort', () => {
      if (--sending.clients === 0) this.#sending.delete(body);
    });
  }

  get(policy: CachePolicy, { key }: CacheAddress): BufferedBody | undefined {
    const cache = this.#cacheFor(policy);
    const entry = cache?.use(key);
    if (entry && !this.#hasExpired(entry, policy)) return entry.body;
    cache?.remove(key);
    return undefined;
  }

  /** Returns the body as it is kept, or nothing if it is not admitted. */
  set(
    policy: CachePolicy,
    address: CacheAddress,
    { bytes, metadata }: BufferedBody,
  ): BufferedBody | undefined {
    if (!this.admits(policy, metadata.size)) return undefined;
    const cache = this.#cacheFor(policy) ?? new WorkspaceCache(policy.cacheAlgorithm);
    this.#byWorkspace.set(policy.id, { cache, policy });

    // Room is made first, so that LFU doesn't evict the newcomer at once.
    const cost = costOf(metadata.size);
    while (cache.bytes + cost > policy.maxMemory) cache.evictOne();
    this.#shrinkTo(this.maxBytes - cost);
    const body = { bytes: ownCopy(bytes), metadata };
    cache.add(address, body, this.clock.now());
    return body;
  }

  /** Without `blobIds`, removes all of the workspace's. */
  remove(workspaceId: string, blobIds?: ReadonlySet<string>): void {
    if (!blobIds) this.#byWorkspace.delete(workspaceId);
    else
      this.#byWorkspace
        .get(workspaceId)
        ?.cache.removeWhere(({ address }) => blobIds.has(address.blobId));
  }

  clear(): void {
    this.#byWorkspace.clear();
  }

  removeExpired(): void {
    for (const [id, { cache, policy }] of this.#byWorkspace) {
      cache.removeWhere((entry) => this.#hasExpired(entry, policy));
      if (cache.bytes === 0) this.#byWorkspace.delete(id);
    }
  }

  /** The bytes held, by workspace. */
  usage(): [workspaceId: string, bytes: number][] {
    return Array.from(this.#byWorkspace, ([id, { cache }]) => [id, cache.bytes]);
  }

  /** A workspace's cache. It is dropped if its algorithm has changed, or it no longer fits its limit. */
  #cacheFor(policy: CachePolicy): WorkspaceCache | undefined {
    const held = this.#byWorkspace.get(policy.id);
    if (!held) return undefined;
    held.policy = policy;
    const { cache } = held;
    if (cache.algorithm === policy.cacheAlgorithm && cache.bytes <= this.#capacity(policy)) {
      return cache;
    }
    this.#byWorkspace.delete(policy.id);
    return undefined;
  }

  #hasTooMuchLingering(workspaceId: string): boolean {
    let [all, own] = [0, 0];
    for (const [body, { address }] of this.#sending) {
      const cache = this.#byWorkspace.get(address.workspaceId)?.cache;
      if (cache?.peek(address.key)?.body === body) continue;
      all += body.metadata.size;
      if (address.workspaceId === workspaceId) own += body.metadata.size;
    }
    return all >= MAX_LINGERING_BYTES || own >= MAX_LINGERING_BYTES / 2;
  }

  #capacity({ devMode, cacheSeconds, maxMemory }: CachePolicy): number {
    return devMode || cacheSeconds === 0 ? 0 : Math.min(maxMemory, this.maxBytes);
  }

  #hasExpired({ storedAt }: Entry, { cacheSeconds }: CachePolicy): boolean {
    return this.clock.now() - storedAt >= cacheSeconds * SECOND;
  }

  /** The workspace that holds the most gives way, so that a busy one can't starve the others. */
  #shrinkTo(bytes: number): void {
    const caches = Array.from(this.#byWorkspace.values(), ({ cache }) => cache);
    while (caches.reduce((total, cache) => total + cache.bytes, 0) > bytes) {
      caches.reduce((a, b) => (b.bytes > a.bytes ? b : a)).evictOne();
    }
  }
}

/** A small buffer is often a slice of a larger one, all of which it would keep alive. */
function ownCopy(bytes: Buffer): Buffer {
  return bytes.length === bytes.buffer.byteLength
    ? bytes
    : Buffer.from(new Uint8Array(bytes).buffer);
}
