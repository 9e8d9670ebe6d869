import { createHash, type Hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import { SECOND } from '../base/clock';
import type { Deps } from '../base/deps';
import { Refusal } from '../base/errors';
import { type KeptReply, ReplySlot } from './kept-replies';
import { skipForm } from './multipart';

const MAX_KEY_LENGTH = 255;

/** How long a repeat waits for the first request. That may be an upload whose sender has gone. */
const PATIENCE = 5 * SECOND;

/** With the URL and the body, these make one request another. */
const REQUEST_HEADERS = ['upload-length', 'upload-metadata'];

const REPLY_HEADERS = ['content-type', 'location', 'set-cookie', 'upload-expires'];

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Marks a route that creates something, and so honours `Idempotency-Key`. */
    creates?: boolean;
  }

  interface FastifyRequest {
    /** Set when the request has such a key. A form adds its parts as they are read. */
    digest?: Hash;
  }
}

/** Answers a repeat of a request with the first one's reply, and does its work only once. */
export function addIdempotency(api: FastifyInstance, deps: Deps<'config' | 'db' | 'clock'>): void {
  const underWay = new Map<string, Promise<unknown>>();
  /** The requests whose operations have not kept a reply themselves. */
  const withoutReply = new WeakMap<FastifyRequest, ReplySlot>();

  api.decorateRequest('digest');
  api.addHook('onRoute', (route) => {
    if (route.config?.creates) route.handler = once(route.handler);
  });
  api.addHook('onSend', async (request, reply, body) => {
    const slot = withoutReply.get(request);
    if (!slot || reply.statusCode >= 300) return;
    const headers = Object.entries(reply.getHeaders()).filter(([name]) =>
      REPLY_HEADERS.includes(name),
    );
    const kept = {
      status: reply.statusCode,
      headers: Object.fromEntries(headers),
      body: String(body ?? ''),
    };
    // The work is done, and must not be reported as failed.
    await slot
      .write(deps.db, { ...kept, digest: digestOf(request) })
      .catch((error) => request.log.warn(error, 'A reply could not be kept'));
  });

  function once(handler: RouteHandlerMethod): RouteHandlerMethod {
    return async function (request, reply) {
      const key = keyOf(request);
      if (key === undefined) return handler.call(this, request, reply);

      const slot = new ReplySlot(deps, callerOf(request), key);
      request.digest = createHash('sha256').update(describe(request));
      await takeTurn(slot.keyHash, reply);
      const first = await slot.read();
      if (first) {
        if (request.isMultipart()) await skipForm(request, deps.config.maxFileSize);
        return replay(first, request, reply);
      }

      withoutReply.set(request, slot);
      if (request.actor) {
        request.actor.keepReply = (db, body) => {
          withoutReply.delete(request);
          return slot.write(db, jsonReply(request, body));
        };
      }
      try {
        return await handler.call(this, request, reply);
      } catch (error) {
        // Keeping the reply fails if the first has committed meanwhile, perhaps on another server.
        const winner = !withoutReply.has(request) && (await slot.read());
        if (!winner) throw error;
        return replay(winner, request, reply);
      }
    };
  }

  async function takeTurn(keyHash: string, reply: FastifyReply): Promise<void> {
    const earlier = underWay.get(keyHash);
    const answered = new Promise((resolve) => reply.raw.once('close', resolve)).then(() => {
      if (underWay.get(keyHash) === answered) underWay.delete(keyHash);
    });
    if (!reply.raw.destroyed) underWay.set(keyHash, answered);
    if (earlier) await Promise.race([earlier, sleep(PATIENCE, undefined, { ref: false })]);
  }
}

function keyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers['idempotency-key']?.toString();
  if (key === undefined || (key.length > 0 && key.length <= MAX_KEY_LENGTH)) return key;
  throw new Refusal(
    'invalid_input',
    `Idempotency-Key: Must have 1 to ${MAX_KEY_LENGTH} characters`,
  );
}

function callerOf({ actor, user }: FastifyRequest): string {
  if (!actor) return user?.id ?? '';
  // A token's subject is its backend's word, and may be spelt like a person's or a key's.
  const { workspaceId, rootId, subject, role, apiKeyId, uploadKey } = actor;
  const caller = [workspaceId, rootId, subject, role !== null, apiKeyId, uploadKey];
  // A reply may tell of what other grants would hide.
  return JSON.stringify(actor.grantSet ? [...caller, actor.grantSet] : caller);
}

function describe({ method, url, body, headers }: FastifyRequest): string {
  return JSON.stringify([method, url, body, REQUEST_HEADERS.map((name) => headers[name])]);
}

function digestOf({ digest }: FastifyRequest): string {
  return digest?.copy().digest('base64url') ?? '';
}

/** What a route is about to answer, for an operation that keeps it before the route has. */
function jsonReply(request: FastifyRequest, body: unknown): KeptReply {
  const [status = 200] = Object.keys(request.routeOptions.schema?.response ?? {});
  const headers = { 'content-type': 'application/json; charset=utf-8' };
  return { digest: digestOf(request), status: Number(status), headers, body: JSON.stringify(body) };
}

function replay(first: KeptReply, request: FastifyRequest, reply: FastifyReply) {
  if (first.digest !== digestOf(request)) throw reused();
  return reply
    .status(first.status)
    .headers(first.headers as Record<string, string>)
    .send(first.body || undefined);
}

function reused(): Refusal {
  return new Refusal(
    'idempotency_key_reused',
    'This Idempotency-Key was sent with another request.',
  );
}
