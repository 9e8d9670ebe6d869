import type { IncomingMessage } from 'node:http';
import fresh from 'fresh';
import parseRange from 'range-parser';
import type { ByteRange } from '../blobs/blob-store';
import { Refusal } from '../errors';

export type Validators = { etag: string; 'last-modified': string };

/** Evaluates preconditions in the order of RFC 9110 §13.2.2, and refuses one that fails. */
export function isNotModified({ headers }: IncomingMessage, validators: Validators): boolean {
  const { 'if-match': ifMatch, 'if-unmodified-since': ifUnmodifiedSince } = headers;
  const hasChanged = ifMatch
    ? !ifMatch.split(',').some((tag) => ['*', validators.etag].includes(tag.trim()))
    : ifUnmodifiedSince && Date.parse(validators['last-modified']) > Date.parse(ifUnmodifiedSince);
  if (hasChanged) throw new Refusal('stale_etag', 'The file has changed.');

  // A request's `no-cache` speaks to caches (RFC 9111 §5.2.1.4), and `fetch` adds it unasked.
  const { 'if-none-match': ifNoneMatch, 'if-modified-since': ifModifiedSince } = headers;
  return fresh({ 'if-none-match': ifNoneMatch, 'if-modified-since': ifModifiedSince }, validators);
}

/** RFC 9110 §14.2 lets a server ignore a Range that is malformed or has several parts. */
export function requestedRange(
  request: IncomingMessage,
  validators: Validators,
  size: number,
): ByteRange | undefined {
  const { range, 'if-range': ifRange } = request.headers;
  if (request.method !== 'GET' || !range?.startsWith('bytes=')) return undefined;
  if (ifRange && ifRange !== validators.etag && ifRange !== validators['last-modified']) {
    return undefined;
  }

  const ranges = parseRange(size, range, { combine: true });
  if (ranges === -1) {
    throw new Refusal('range_not_satisfiable', `The file has ${size} bytes.`, {
      headers: { 'content-range': `bytes */${size}` },
    });
  }
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}
