import type { Readable } from 'node:stream';
import type { ByteRange } from '../blobs/blob-store';
import type { Encoding } from '../media/compress';
import type { ImageFormat } from '../media/images/image-format';

/** A larger buffer is sent in slices, so that the part sent is known when a client leaves. */
export const SLICE_BYTES = 256 * 1024;

/** What the headers and the log need to know about some bytes. */
export interface BodyMetadata {
  size: number;
  /** Set for a transformed image. */
  format?: ImageFormat;
  encoding?: Encoding;
  isMinified?: boolean;
  isUtf8?: boolean;
}

export interface BufferedBody {
  metadata: BodyMetadata;
  bytes: Buffer;
}

export interface StreamedBody {
  metadata: BodyMetadata;
  read(range?: ByteRange, chunkSize?: number): Promise<Readable>;
}

export type Body = BufferedBody | StreamedBody;

/** Names a body in the caches. Blobs never change, so neither does what an address holds. */
export interface CacheAddress {
  workspaceId: string;
  blobId: string;
  /** Unique in the process. */
  key: string;
}

/** `variant` tells apart the bodies that are made from one blob. */
export function addressOf(workspaceId: string, blobId: string, variant = ''): CacheAddress {
  return { workspaceId, blobId, key: [workspaceId, blobId, variant].join('.') };
}
