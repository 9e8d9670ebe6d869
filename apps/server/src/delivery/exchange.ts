import type { IncomingMessage, ServerResponse } from 'node:http';
import { performance } from 'node:perf_hooks';
import type { Deps } from '../base/deps';
import { toRefusal } from '../base/errors';
import {
  CLIENT_CLOSED_REQUEST,
  closedSignalOf,
  onClose,
  RESPONSE_CLOSED,
} from '../http/closed-signal';
import { type BodyMetadata, SLICE_BYTES } from './body';
import { type CacheStatus, COMMON_HEADERS, type HeaderList, listOf } from './headers';
import type { Site } from './lookups/sites';
import type { Location } from './lookups/targets';
import type { Plan } from './plan';

/** One request and its response. It counts what it sends, and reports that as a hit. */
export class Exchange {
  /** Set once the request has resolved to a workspace. Without it, there is no hit. */
  location: Location | undefined;
  /** Set once it has resolved to a file. */
  plan: Plan | undefined;
  cache: CacheStatus = 'BYPASS';
  /** The body that the response carries, in whole or in part. */
  served: { metadata: BodyMetadata; storedSize: number } | undefined;
  readonly at: number;
  readonly #startedAt = performance.now();
  #sentBytes = 0;
  #closed: AbortSignal | undefined;

  constructor(
    private readonly deps: Deps<'clock' | 'log' | 'events'>,
    readonly site: Site,
    readonly request: IncomingMessage,
    private readonly response: ServerResponse,
  ) {
    this.at = deps.clock.now();
  }

  get url(): string {
    return this.request.url ?? '/';
  }

  /** Aborts once the response is complete or its client has left. Most requests never need it. */
  get closed(): AbortSignal {
    this.#closed ??= closedSignalOf(this.response);
    return this.#closed;
  }

  send(status: number, headers: HeaderList, bytes?: Buffer): void {
    const { request, response } = this;
    const body = request.method === 'HEAD' ? undefined : bytes;
    if (body && body.length > SLICE_BYTES) {
      this.stream(status, headers, slicesOf(body)).catch((error) => this.fail(error));
      return;
    }
    response.writeHead(status, headers).end(body);
    const { socket } = request;
    const settle = () => {
      if (response.writableFinished && !socket.errored) this.#sentBytes = body?.length ?? 0;
      this.#report();
    };
    if (socket.destroyed) this.#report();
    else if (!response.writableFinished) onClose(response, settle);
    else {
      // Most bodies have gone to the kernel already, which spares a listener.
      settle();
      skipDraining(request);
    }
  }

  /** Sends no faster than the client reads, and ends the chunks' source when the client leaves. */
  async stream(
    status: number,
    headers: HeaderList,
    chunks: Iterable<Buffer> | AsyncIterable<Buffer>,
  ): Promise<void> {
    const { request, response } = this;
    let settle = (_isSent: boolean) => {};
    onClose(response, () => settle(false));
    response.writeHead(status, headers);
    for await (const chunk of chunks) {
      const isSent = await new Promise<boolean>((resolve) => {
        settle = resolve;
        if (request.socket.destroyed) resolve(false);
        else response.write(chunk, (error) => resolve(!error && !request.socket.destroyed));
      });
      if (!isSent) {
        this.#breakOff();
        return;
      }
      this.#sentBytes += chunk.length;
    }
    response.end();
    this.#report();
  }

  sendJson(status: number, value: unknown, headers?: Record<string, string>): void {
    const bytes = Buffer.from(JSON.stringify(value));
    const list = listOf({
      ...COMMON_HEADERS,
      'content-type': 'application/json; charset=utf-8',
      'content-length': String(bytes.length),
      'cache-control': 'no-store',
      'x-cache': 'BYPASS',
      ...headers,
    });
    this.cache = 'BYPASS';
    this.served = undefined;
    this.send(status, list, bytes);
  }

  fail(error: unknown): void {
    if (error === RESPONSE_CLOSED) this.response.statusCode = CLIENT_CLOSED_REQUEST;
    const refusal = toRefusal(error);
    if (refusal.status >= 500 && refusal.cause)
      this.deps.log.error(refusal.cause, 'A delivery failed');
    if (this.response.headersSent || error === RESPONSE_CLOSED) this.#breakOff();
    else this.sendJson(refusal.status, refusal, refusal.headers);
  }

  #breakOff(): void {
    this.response.destroy();
    this.#report();
  }

  #report(): void {
    const { location, served } = this;
    const duration = performance.now() - this.#startedAt;
    this.deps.events.emit('delivered', this.response.statusCode, this.cache, duration);
    if (!location) return;
    // Saved bytes are counted only for a whole body, and never for a widget's own preview.
    const isPreview = this.url.endsWith('&preview');
    const whole = !isPreview && served?.metadata.size === this.#sentBytes ? served : undefined;
    const kind = whole?.metadata.format ? 'image' : 'file';
    this.deps.events.emit('hit', {
      workspaceId: location.workspaceId,
      at: this.at,
      kind: isPreview ? 'preview' : kind,
      method: this.request.method ?? 'GET',
      host: this.site.hostname,
      path: location.path,
      folderIds: location.folderIds,
      status: this.response.statusCode,
      cache: this.cache,
      duration,
      sentBytes: this.#sentBytes,
      receivedBytes: 0,
      originalBytes: whole?.metadata.format || whole?.metadata.isMinified ? whole.storedSize : null,
      subject: this.plan?.access.subject,
    });
    if (this.plan?.action) this.#reportDownload(location, this.plan);
  }

  /** Any part of the body counts, since a file can be fetched in ranges. */
  #reportDownload({ workspaceId, path, trail }: Location, { access, action, source }: Plan): void {
    const { at, request, served } = this;
    const { subject } = access;
    if (!served || request.method !== 'GET' || !access.isSigned(at)) return;
    if (!subject || !action || !trail) return;
    const { uuid } = source;
    this.deps.events.emit('download', { workspaceId, subject, action, uuid, path, trail, at });
  }
}

/**
 * Node drains and closes a request that nobody has begun to read, even one without a body, and that
 * is a tenth of a cached file's time. Asking for no bytes counts as having begun.
 */
function skipDraining(request: IncomingMessage): void {
  const { headers } = request;
  if (!headers['content-length'] && !headers['transfer-encoding']) request.read(0);
}

function* slicesOf(bytes: Buffer): Iterable<Buffer> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
}
