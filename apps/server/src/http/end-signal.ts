import type { FastifyReply } from 'fastify';

/** Is aborted once a reply has been sent, or its client has gone. */
export function endSignalOf({ raw }: FastifyReply): AbortSignal {
  if (raw.destroyed) return AbortSignal.abort();
  const ended = new AbortController();
  raw.once('close', () => ended.abort());
  return ended.signal;
}
