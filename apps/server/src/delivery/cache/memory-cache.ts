import { type Clock, SECOND } from '../../base/clock';
import type { Workspace } from '../../tree/workspace';
import type { Address, BufferedBody } from '../body';
import { costOf, type Entry, WorkspaceCache } from './workspace-cache';

/** Anything larger is streamed, and never held whole. */
export const MAX_BUFFERED_BYTES = 4 * 1024 * 1024;

export type CachePolicy = Pick<
  Workspace,
  'id' | 'maxMemory' | 'cacheAlgorithm' | 'cacheSeconds' | 'devMode'
>;

/** Bodies in memory: each workspace's under its own policy, and all under one cap. */
export class MemoryCache {
  readonly #shelves = new Map<string, { shelf: WorkspaceCache; policy: CachePolicy }>();

  constructor(
    private readonly maxBytes: number,
    private readonly clock: Clock,
  ) {}

  admits(policy: CachePolicy, size: number): boolean {
    return size <= MAX_BUFFERED_BYTES && costOf(size) <= this.#capacity(policy);
  }

  get(policy: CachePolicy, { key }: Address): BufferedBody | undefined {
    const shelf = this.#shelfUnder(policy);
    const entry = shelf?.use(key);
    if (entry && !this.#hasExpired(entry, policy)) return entry.body;
    shelf?.remove(key);
    return undefined;
  }

  /** Room is made first, so that LFU doesn't evict the newcomer before it has had a chance. */
  set(policy: CachePolicy, address: Address, { bytes, facts }: BufferedBody): void {
    if (!this.admits(policy, facts.size)) return;
    const shelf = this.#shelfUnder(policy) ?? new WorkspaceCache(policy.cacheAlgorithm);
    this.#shelves.set(policy.id, { shelf, policy });

    const cost = costOf(facts.size);
    while (shelf.bytes + cost > policy.maxMemory) shelf.evictOne();
    this.#shrinkTo(this.maxBytes - cost);
    shelf.add(address, { bytes: ownCopy(bytes), facts }, this.clock.now());
  }

  /** Without `blobIds`, removes all of the workspace's. */
  remove(workspaceId: string, blobIds?: ReadonlySet<string>): void {
    if (!blobIds) this.#shelves.delete(workspaceId);
    else
      this.#shelves
        .get(workspaceId)
        ?.shelf.removeWhere(({ address }) => blobIds.has(address.blobId));
  }

  clear(): void {
    this.#shelves.clear();
  }

  removeExpired(): void {
    for (const [id, { shelf, policy }] of this.#shelves) {
      shelf.removeWhere((entry) => this.#hasExpired(entry, policy));
      if (shelf.bytes === 0) this.#shelves.delete(id);
    }
  }

  /** The bytes held, by workspace. */
  usage(): [workspaceId: string, bytes: number][] {
    return Array.from(this.#shelves, ([id, { shelf }]) => [id, shelf.bytes]);
  }

  /** A workspace's shelf, unless its settings have changed so that it must start afresh. */
  #shelfUnder(policy: CachePolicy): WorkspaceCache | undefined {
    const held = this.#shelves.get(policy.id);
    if (!held) return undefined;
    held.policy = policy;
    const { shelf } = held;
    if (shelf.algorithm === policy.cacheAlgorithm && shelf.bytes <= this.#capacity(policy)) {
      return shelf;
    }
    this.#shelves.delete(policy.id);
    return undefined;
  }

  #capacity({ devMode, cacheSeconds, maxMemory }: CachePolicy): number {
    return devMode || cacheSeconds === 0 ? 0 : Math.min(maxMemory, this.maxBytes);
  }

  #hasExpired({ storedAt }: Entry, { cacheSeconds }: CachePolicy): boolean {
    return this.clock.now() - storedAt >= cacheSeconds * SECOND;
  }

  /** The workspace that holds the most gives way, so that a busy one can't starve the others. */
  #shrinkTo(bytes: number): void {
    const shelves = Array.from(this.#shelves.values(), ({ shelf }) => shelf);
    while (shelves.reduce((total, shelf) => total + shelf.bytes, 0) > bytes) {
      shelves.reduce((a, b) => (b.bytes > a.bytes ? b : a)).evictOne();
    }
  }
}

/** A small buffer is often a slice of a larger one, all of which it would keep alive. */
function ownCopy(bytes: Buffer): Buffer {
  return bytes.length === bytes.buffer.byteLength
    ? bytes
    : Buffer.from(new Uint8Array(bytes).buffer);
}
