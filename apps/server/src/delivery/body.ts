import type { Readable } from 'node:stream';
import type { ByteRange } from '../blobs/blob-store';
import type { ImageFormat } from '../media/images/image-format';

export type Encoding = 'br' | 'gzip';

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
  facts: BodyMetadata;
  bytes: Buffer;
}

export interface StreamedBody {
  facts: BodyMetadata;
  read(range?: ByteRange, chunkSize?: number): Promise<Readable>;
}

export type Body = BufferedBody | StreamedBody;

/** How to derive a variant from a file's stored bytes. */
export interface Recipe {
  /** The same for the same result. It goes into the ETag, and into a file's name. */
  id: string;
  queue: 'images' | 'text';
  /** The URL asked for no change, so the stored bytes will do when the server is busy. */
  isOptional: boolean;
  /** Null means that the stored bytes are the best answer. */
  make(source: Buffer, timeoutSeconds: number): Promise<BufferedBody | null>;
}

/** Names a body in the caches. Blobs never change, so neither does what an address holds. */
export interface Address {
  workspaceId: string;
  blobId: string;
  /** Unique in the process. */
  key: string;
}

/** `form` tells apart what is made of one blob. */
export function addressOf(workspaceId: string, blobId: string, form = ''): Address {
  return { workspaceId, blobId, key: [workspaceId, blobId, form].join('.') };
}
