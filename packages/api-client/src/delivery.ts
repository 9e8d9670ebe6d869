import type { Result } from './result';
import type { CallOptions } from './transport/call-options';
import { nothing, type Transport } from './transport/transport';

export interface DeliveryCalls {
  /** Drops a file, a folder or, without a path, the whole workspace from the server's caches. */
  purge(target?: { path?: string }, options?: CallOptions): Promise<Result>;
}

export function deliveryCalls({ call }: Transport): DeliveryCalls {
  return { purge: (body = {}, options) => call('POST /cdn/purge', { body }, options, nothing) };
}
