import type { IncomingMessage } from 'node:http';
import fresh from 'fresh';
import parseRange from 'range-parser';
import { Refusal } from '../base/errors';
import type { ByteRange } from '../blobs/blob-store';

export interface Validators {
  etag: string;
  lastModified: string;
  /** The URL's content is known not to have changed after this instant. */
  unchangedSince: number;
  /** Whether no other content has had this URL and this date. */
  isDateUnique: boolean;
  /** Whether the URL has no other format or encoding, which would have the same date. */
  isOnlyRendition: boolean;
}

/** Evaluates preconditions in the order of RFC 9110 §13.2.2, and refuses one that fails. */
export function isNotModified({ headers }: IncomingMessage, validators: Validators): boolean {
  const { 'if-match': ifMatch, 'if-unmodified-since': ifUnmodifiedSince } = headers;
  const hasChanged = ifMatch
    ? !ifMatch.split(',').some((tag) => ['*', validators.etag].includes(tag.trim()))
    : ifUnmodifiedSince && Date.parse(validators.lastModified) > Date.parse(ifUnmodifiedSince);
  if (hasChanged) throw new Refusal('stale_etag', 'The file has changed.');

  // `fresh` is not shown `Cache-Control: no-cache`, which is meant for caches (RFC 9111 §5.2.1.4)
  // and which `fetch` adds to every conditional request.
  const { 'if-none-match': ifNoneMatch, 'if-modified-since': ifModifiedSince } = headers;
  if (ifNoneMatch) return fresh({ 'if-none-match': ifNoneMatch }, { etag: validators.etag });
  if (!ifModifiedSince) return false;

  // A delete or a move can put an older file at a path, so a later date alone proves nothing.
  const since = Date.parse(ifModifiedSince);
  const isOwnDate = validators.isDateUnique && since === Date.parse(validators.lastModified);
  return isOwnDate || since > validators.unchangedSince;
}

/** RFC 9110 §14.2 lets a server ignore a Range that is malformed or has several parts. */
export function requestedRange(
  request: IncomingMessage,
  validators: Validators,
  size: number,
): ByteRange | undefined {
  const { range, 'if-range': ifRange } = request.headers;
  if (request.method !== 'GET' || !range?.startsWith('bytes=')) return undefined;
  // A date will do only where it is as exact as an ETag (§13.1.5).
  const { etag, lastModified, isDateUnique, isOnlyRendition } = validators;
  const isSame = ifRange === etag || (ifRange === lastModified && isDateUnique && isOnlyRendition);
  if (ifRange && !isSame) return undefined;

  // A suffix longer than the file asks for all of it (§14.1.2), which the parser would refuse.
  const clamped = range.replace(/(?<==-)\d+$/, (length) => String(Math.min(size, Number(length))));
  const ranges = parseRange(size, clamped, { combine: true });
  if (ranges === -1) {
    throw new Refusal('range_not_satisfiable', `The file has ${size} bytes.`, {
      headers: { 'content-range': `bytes */${size}` },
    });
  }
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}
