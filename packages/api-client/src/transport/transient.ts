import type { Failure } from '../result';

/**
 * Whether the same request may well succeed a little later: the connection was cut, or the server
 * is busy or restarting. A full disk is not transient, since it waits for an operator.
 */
export function isTransient({ status, error }: Pick<Failure, 'status' | 'error'>): boolean {
  return error.code === 'network' || [408, 429, 502, 503, 504].includes(status);
}
