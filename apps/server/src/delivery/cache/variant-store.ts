import { mkdir, open, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { requireRoom } from '../../base/disk-reserve';
import {
  type Address,
  addressOf,
  type BodyMetadata,
  type BufferedBody,
  type StreamedBody,
} from '../body';

/** What the smallest file takes on a disk. */
const BLOCK_SIZE = 4096;

/** The index is held in memory. */
const MAX_VARIANTS = 200_000;

interface Kept {
  address: Address;
  /** Null notes that the recipe was tried, and that the stored bytes are better. */
  facts: BodyMetadata | null;
}

/**
 * Variants on disk, under a cap, with the least recently used going first. A file's name holds its
 * address and its facts, so a listing of the folder restores the index.
 */
export class VariantStore {
  readonly #index: LRUCache<string, Kept>;
  /** Files go one at a time, so that a large purge leaves threads free for reads. */
  #removals = Promise.resolve();

  private constructor(
    private readonly directory: string,
    maxBytes: number,
    private readonly log: Logger,
  ) {
    this.#index = new LRUCache({
      max: MAX_VARIANTS,
      maxSize: Math.max(1, maxBytes),
      sizeCalculation: ({ facts }) => diskSizeOf(facts),
      dispose: (kept) => this.#removeFile(nameOf(kept)),
    });
  }

  static async open(directory: string, maxBytes: number, log: Logger): Promise<VariantStore> {
    const store = new VariantStore(directory, maxBytes, log);
    await mkdir(directory, { recursive: true });
    for (const name of await readdir(directory)) {
      const kept = parseName(name);
      if (kept && store.#fits(kept)) store.#index.set(kept.address.key, kept);
      else store.#removeFile(name);
    }
    return store;
  }

  /** Undefined when nothing is kept, and null when the stored bytes are known to be better. */
  async get({ key }: Address): Promise<StreamedBody | null | undefined> {
    const kept = this.#index.get(key);
    if (!kept) return undefined;
    const { facts } = kept;
    if (!facts) return null;

    // Nothing here is synced, so a power cut can leave a file short. An operator may remove one.
    const file = join(this.directory, nameOf(kept));
    if ((await stat(file).catch(() => undefined))?.size === facts.size) {
      return { facts, read: async (range) => (await open(file)).createReadStream(range) };
    }
    this.#index.delete(key);
    await this.settled();
    return undefined;
  }

  /** Never fails: a variant that can't be kept is made again. */
  async put(address: Address, variant: BufferedBody | null): Promise<void> {
    const kept = { address, facts: variant?.facts ?? null };
    if (!this.#fits(kept)) return;
    try {
      await mkdir(this.directory, { recursive: true });
      await requireRoom(this.directory, diskSizeOf(kept.facts));
      await writeFile(join(this.directory, nameOf(kept)), variant?.bytes ?? '');
      this.#index.set(address.key, kept);
    } catch (error) {
      this.log.warn(error, 'A variant could not be kept on disk');
      this.#removeFile(nameOf(kept));
    }
  }

  addresses(): Address[] {
    return Array.from(this.#index.values(), ({ address }) => address);
  }

  async removeWhere(isUnwanted: (address: Address) => boolean): Promise<void> {
    for (const { key } of this.addresses().filter(isUnwanted)) this.#index.delete(key);
    await this.settled();
  }

  /** Resolves once what has left the index has left the disk. */
  settled(): Promise<void> {
    return this.#removals;
  }

  #fits({ facts }: Kept): boolean {
    return diskSizeOf(facts) <= this.#index.maxSize;
  }

  #removeFile(name: string): void {
    this.#removals = this.#removals
      .then(() => rm(join(this.directory, name), { force: true }))
      .catch((error) => this.log.warn(error, 'A variant could not be removed'));
  }
}

function diskSizeOf(facts: BodyMetadata | null): number {
  return Math.max(BLOCK_SIZE, facts?.size ?? 0);
}

function nameOf({ address, facts }: Kept): string {
  return `${address.key}.${Buffer.from(JSON.stringify(facts)).toString('base64url')}`;
}

function parseName(name: string): Kept | undefined {
  const [workspaceId = '', blobId = '', form, facts = ''] = name.split('.');
  try {
    return {
      address: addressOf(workspaceId, blobId, form),
      facts: JSON.parse(Buffer.from(facts, 'base64url').toString()),
    };
  } catch {
    return undefined;
  }
}
