import type { Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import type { Transport } from '../transport/transport';

export const TUS_PATH = '/v1/cdn/storage/tus';

export const TUS_HEADERS = { 'tus-resumable': '1.0.0' };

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
