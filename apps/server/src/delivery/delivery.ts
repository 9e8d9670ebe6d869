import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Deps } from '../deps';
import { Refusal, toRefusal } from '../errors';
import { contentTypeOf } from '../files/content-types';
import type { Version } from '../files/places';
import { checkAccess } from './access';
import { requestedSize, requireResizable, resize, type Size } from './resize';
import { resolve } from './resolve';
import { attachment, type Body, isNotModified, sendBody, sendJson } from './respond';

const METHODS = 'GET, HEAD, OPTIONS';

/** What a browser could run as a page. Cookies are shared between ports, so it is sandboxed. */
const RUNNABLE = /html|xml|xsl/;

/** Serves files, on plain `node:http` and without sessions. */
export function createDelivery(deps: Deps): RequestListener {
  return (request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-expose-headers', '*');
    response.setHeader('x-content-type-options', 'nosniff');
    deliver(deps, request, response).catch((error) => {
      const refusal = toRefusal(error);
      const hasClientLeft = error.code === 'ERR_STREAM_PREMATURE_CLOSE';
      if (refusal.status >= 500 && !hasClientLeft) deps.log.error(error, 'A delivery failed');
      if (response.headersSent) response.destroy();
      else sendJson(response, refusal.status, refusal, refusal.headers);
    });
  };
}

/** Resolve, check access, answer 304, transform, respond: each step may spare the ones after it. */
async function deliver(
  deps: Deps,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method === 'OPTIONS') {
    response
      .writeHead(204, {
        allow: METHODS,
        'access-control-allow-methods': METHODS,
        'access-control-allow-headers': '*',
      })
      .end();
    return;
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    throw new Refusal('method_not_allowed', `Delivery takes ${METHODS}.`, {
      headers: { allow: METHODS },
    });
  }
  const [pathname = '/', ...search] = (request.url ?? '/').split('?');
  if (pathname === '/healthz') return sendJson(response, 200, { status: 'ok' });

  const query = new URLSearchParams(search.join('?'));
  const resolved = await resolve(deps.db, pathname);
  const cacheControl = checkAccess(deps, resolved, query);

  const { node, version } = resolved.file;
  const contentType = contentTypeOf(node.name);
  const size = requestedSize(query, contentType);
  const validators = {
    'cache-control': cacheControl,
    etag: size ? `"${version.etag}-${size.width ?? ''}x${size.height ?? ''}"` : `"${version.etag}"`,
    'last-modified': new Date(version.updatedAt).toUTCString(),
  };
  if (isNotModified(request, validators)) {
    response.writeHead(304, validators).end();
    return;
  }

  const headers = {
    ...validators,
    'content-type': contentType,
    ...(RUNNABLE.test(contentType) && { 'content-security-policy': 'sandbox' }),
    ...(query.has('download') && { 'content-disposition': attachment(node.name) }),
  };
  const stored = storedBody(deps, version);
  await sendBody(request, response, headers, size ? await resizedBody(stored, size) : stored);
}

function storedBody({ blobs }: Deps, { blobId, size }: Version): Body {
  return { size, read: (range) => blobs.read(blobId, range) };
}

async function resizedBody(stored: Body, size: Size): Promise<Body> {
  requireResizable(stored.size);
  const bytes = await resize(await buffer(await stored.read()), size);
  return {
    size: bytes.length,
    read: async (range) =>
      Readable.from(range ? bytes.subarray(range.start, range.end + 1) : bytes),
  };
}
