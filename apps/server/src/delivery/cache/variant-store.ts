import { mkdir, open, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { requireRoom } from '../../base/disk-reserve';
import {
  addressOf,
  type BodyMetadata,
  type BufferedBody,
  type CacheAddress,
  type StreamedBody,
} from '../body';

/** What the smallest file takes on a disk. */
const BLOCK_SIZE = 4096;

/** The index is held in memory. */
const MAX_VARIANTS = 200_000;

interface Variant {
  address: CacheAddress;
  /** Null notes that the recipe was tried, and that the stored bytes are better. */
  metadata: BodyMetadata | null;
}

/**
 * Variants on disk, under a cap, with the least recently used going first. A file's name holds its
 * address and its metadata, so a listing of the folder restores the index.
 */
export class VariantStore {
  readonly #index: LRUCache<string, Variant>;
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
      sizeCalculation: ({ metadata }) => diskSizeOf(metadata),
      dispose: (variant) => this.#removeFile(nameOf(variant)),
    });
  }

  static async open(directory: string, maxBytes: number, log: Logger): Promise<VariantStore> {
    const store = new VariantStore(directory, maxBytes, log);
    await mkdir(directory, { recursive: true });
    for (const name of await readdir(directory)) {
      const variant = parseName(name);
      if (variant && store.#fits(variant)) store.#index.set(variant.address.key, variant);
      else store.#removeFile(name);
    }
    return store;
  }

  /** Undefined when nothing is kept, and null when the stored bytes are known to be better. */
  async get({ key }: CacheAddress): Promise<StreamedBody | null | undefined> {
    const variant = this.#index.get(key);
    if (!variant) return undefined;
    const { metadata } = variant;
    if (!metadata) return null;

    // Nothing here is synced, so a power cut can leave a file short. An operator may remove one.
    const file = join(this.directory, nameOf(variant));
    if ((await stat(file).catch(() => undefined))?.size === metadata.size) {
      return {
        metadata,
        read: async (range, highWaterMark) =>
          (await open(file)).createReadStream({ ...range, highWaterMark }),
      };
    }
    this.#index.delete(key);
    await this.settled();
    return undefined;
  }

  /** Never fails: a variant that can't be kept is made again. */
  async put(address: CacheAddress, body: BufferedBody | null): Promise<void> {
    const variant = { address, metadata: body?.metadata ?? null };
    if (!this.#fits(variant)) return;
    try {
      await mkdir(this.directory, { recursive: true });
      await requireRoom(this.directory, diskSizeOf(variant.metadata));
      await writeFile(join(this.directory, nameOf(variant)), body?.bytes ?? '');
      this.#index.set(address.key, variant);
    } catch (error) {
      this.log.warn(error, 'A variant could not be kept on disk');
      this.#removeFile(nameOf(variant));
    }
  }

  get bytes(): number {
    return this.#index.calculatedSize;
  }

  addresses(): CacheAddress[] {
    return Array.from(this.#index.values(), ({ address }) => address);
  }

  async removeWhere(isUnwanted: (address: CacheAddress) => boolean): Promise<void> {
    for (const { key } of this.addresses().filter(isUnwanted)) this.#index.delete(key);
    await this.settled();
  }

  /** Resolves once what has left the index has left the disk. */
  settled(): Promise<void> {
    return this.#removals;
  }

  #fits({ metadata }: Variant): boolean {
    return diskSizeOf(metadata) <= this.#index.maxSize;
  }

  #removeFile(name: string): void {
    this.#removals = this.#removals
      .then(() => rm(join(this.directory, name), { force: true }))
      .catch((error) => this.log.warn(error, 'A variant could not be removed'));
  }
}

function diskSizeOf(metadata: BodyMetadata | null): number {
  return Math.max(BLOCK_SIZE, metadata?.size ?? 0);
}

function nameOf({ address, metadata }: Variant): string {
  return `${address.key}.${Buffer.from(JSON.stringify(metadata)).toString('base64url')}`;
}

function parseName(name: string): Variant | undefined {
  const [workspaceId = '', blobId = '', variant, metadata = ''] = name.split('.');
  try {
    return {
      address: addressOf(workspaceId, blobId, variant),
      metadata: JSON.parse(Buffer.from(metadata, 'base64url').toString()),
    };
  } catch {
    return undefined;
  }
}
