import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { encodePath } from '@stowage/api-client/rules';
import fresh from 'fresh';
import parseRange from 'range-parser';
import type { ByteRange } from '../blobs/blob-store';
import { Refusal } from '../errors';

export interface Body {
  size: number;
  read(range?: ByteRange): Promise<Readable>;
}

/** A request's `no-cache` speaks to caches (RFC 9111 §5.2.1.4), and `fetch` adds it unasked. */
export function isNotModified(
  { headers }: IncomingMessage,
  validators: OutgoingHttpHeaders,
): boolean {
  return fresh({ ...headers, 'cache-control': undefined }, validators);
}

/** RFC 6266: the exact name, and a plain one for clients that can't read it. */
export function attachment(name: string): string {
  const plain = name.replace(/[^ -~]|["%\\]/gu, '_');
  const exact = plain === name ? '' : `; filename*=UTF-8''${encodePath(name).slice(1)}`;
  return `attachment; filename="${plain}"${exact}`;
}

export async function sendBody(
  request: IncomingMessage,
  response: ServerResponse,
  headers: OutgoingHttpHeaders,
  body: Body,
): Promise<void> {
  const range = requestedRange(request, headers, body.size);
  const content = request.method === 'HEAD' ? undefined : await body.read(range);
  response.writeHead(range ? 206 : 200, {
    ...headers,
    'accept-ranges': 'bytes',
    'content-length': range ? range.end - range.start + 1 : body.size,
    ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${body.size}` }),
  });
  if (content) await pipeline(content, response);
  else response.end();
}

export function sendJson(
  response: ServerResponse,
  status: number,
  value: unknown,
  headers?: OutgoingHttpHeaders,
): void {
  response
    .writeHead(status, {
      ...headers,
      'content-type': 'application/json; charset=utf-8',
      'cache-control': 'no-store',
    })
    .end(JSON.stringify(value));
}

/** RFC 9110 §14.2 lets a server ignore a Range that is malformed or has several parts. */
function requestedRange(
  request: IncomingMessage,
  headers: OutgoingHttpHeaders,
  size: number,
): ByteRange | undefined {
  const { range, 'if-range': ifRange } = request.headers;
  if (request.method !== 'GET' || !range?.startsWith('bytes=')) return undefined;
  if (ifRange && ifRange !== headers.etag && ifRange !== headers['last-modified']) return undefined;

  const ranges = parseRange(size, range, { combine: true });
  if (ranges === -1) {
    throw new Refusal('range_not_satisfiable', `The file has ${size} bytes.`, {
      headers: { 'content-range': `bytes */${size}` },
    });
  }
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}
