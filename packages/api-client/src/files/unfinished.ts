import type { Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import type { Transport } from '../transport/transport';

/** A large upload that was broken off. Until it ends, its size is reserved from the quota. */
export interface UnfinishedUpload {
  id: string;
  /** Where the file would now go. */
  path: string;
  /** In bytes. */
  size: number;
  received: number;
  expiresAt: Date;
}

export interface UnfinishedCalls {
  /** The caller's unfinished large uploads, but for those that this client is sending. */
  unfinishedUploads(options?: CallOptions): Promise<Result<UnfinishedUpload[]>>;
}

export function listUnfinished(
  { call }: Transport,
  except: ReadonlySet<string>,
  options?: CallOptions,
): Promise<Result<UnfinishedUpload[]>> {
  return call('GET /cdn/storage/uploads', {}, options, (uploads) =>
    uploads
      .filter(({ id }) => !except.has(id))
      .map((upload) => ({ ...upload, expiresAt: new Date(upload.expiresAt) })),
  );
}
