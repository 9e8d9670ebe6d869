import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Events } from '../base/events';
import { CLIENT_CLOSED_REQUEST, onClose } from './closed-signal';

/** Emits `answered` when a request ends. Fastify's `onResponse` misses those whose client left. */
export function reportWhenAnswered(
  events: Events,
  { method, routeOptions }: FastifyRequest,
  { raw: response }: FastifyReply,
): void {
  if (events.listenerCount('answered') === 0) return;
  const startedAt = performance.now();
  onClose(response, () =>
    events.emit('answered', {
      method,
      route: routeOptions.url,
      status: response.headersSent ? response.statusCode : CLIENT_CLOSED_REQUEST,
      duration: performance.now() - startedAt,
    }),
  );
}
