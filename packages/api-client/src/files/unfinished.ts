import type { Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import type { Transport } from '../transport/transport';

export const TUS_PATH = '/v1/cdn/storage/tus';

export const TUS_HEADERS = { 'tus-resumable': '1.0.0' };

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

export function endUpload(transport: Transport, id: string, options?: CallOptions) {
  return sendTusRequest(transport, 'DELETE', id, options);
}

/** A tus request that has no body, and of whose reply only the status matters. */
export function sendTusRequest(
  { send }: Transport,
  method: 'HEAD' | 'DELETE',
  id: string,
  options: CallOptions = {},
): Promise<Result> {
  const request = { method, path: `${TUS_PATH}/${encodeURIComponent(id)}`, headers: TUS_HEADERS };
  return send(request, options, async ({ status }) => ({ ok: true, status, data: undefined }));
}
