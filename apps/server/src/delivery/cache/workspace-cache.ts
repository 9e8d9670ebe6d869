import { LRUCache } from 'lru-cache';
import type { Workspace } from '../../tree/workspace';
import type { BufferedBody, CacheAddress } from '../body';

/** About what an entry costs beside its bytes. It also bounds the number of empty files. */
const ENTRY_OVERHEAD = 512;

/** LFU counts this many uses of an entry, and no more. */
const MAX_RANK = 255;

export interface Entry {
  address: CacheAddress;
  body: BufferedBody;
  storedAt: number;
  /** The lowest rank is evicted first, and within it the least recently used. */
  rank: number;
}

export function costOf(size: number): number {
  return size + ENTRY_OVERHEAD;
}

/** One workspace's bodies, in the order of their eviction. LRU is LFU with a single rank. */
export class WorkspaceCache {
  bytes = 0;
  readonly #entries = new Map<string, Entry>();
  readonly #ranks: LRUCache<string, Entry>[] = [];

  constructor(readonly algorithm: Workspace['cacheAlgorithm']) {}

  peek(key: string): Entry | undefined {
    return this.#entries.get(key);
  }

  /** Finds an entry, and counts that as a use. */
  use(key: string): Entry | undefined {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    if (this.algorithm === 'LFU' && entry.rank < MAX_RANK) {
      this.#rank(entry.rank++).delete(key);
      this.#rank(entry.rank).set(key, entry);
    } else {
      this.#rank(entry.rank).get(key);
    }
    return entry;
  }

  add(address: CacheAddress, body: BufferedBody, storedAt: number): void {
    const entry = { address, body, storedAt, rank: 0 };
    this.remove(address.key);
    this.#entries.set(address.key, entry);
    this.#rank(0).set(address.key, entry);
    this.bytes += costOf(body.metadata.size);
  }

  remove(key: string): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#entries.delete(key);
    this.#rank(entry.rank).delete(key);
    this.bytes -= costOf(entry.body.metadata.size);
  }

  removeWhere(isUnwanted: (entry: Entry) => boolean): void {
    for (const [key, entry] of this.#entries) if (isUnwanted(entry)) this.remove(key);
  }

  evictOne(): void {
    const entry = this.#ranks.find((rank) => rank.size > 0)?.pop();
    if (entry) this.remove(entry.address.key);
  }

  /** The entries of one rank, in order of use. The LRUCache has no real limit, so it never evicts. */
  #rank(rank: number): LRUCache<string, Entry> {
    this.#ranks[rank] ??= new LRUCache({
      maxSize: Number.MAX_SAFE_INTEGER,
      sizeCalculation: () => 1,
    });
    return this.#ranks[rank];
  }
}
