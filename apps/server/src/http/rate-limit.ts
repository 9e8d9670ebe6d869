import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { MINUTE, SECOND } from '../base/clock';
import type { Deps } from '../base/deps';
import { Refusal } from '../base/errors';

const MAX_CALLERS = 100_000;

/**
 * Gives each actor a minute's worth of requests, which comes back evenly, so that a caller who has
 * run out waits for a moment and not for the next minute. Each server counts for itself.
 */
export function addRateLimit(api: FastifyInstance, { config }: Deps<'config'>) {
  const { requestsPerMinute } = config;
  if (requestsPerMinute === 0) return;
  /** By caller, when all that it has used will have come back. */
  const restoredAt = new LRUCache<string, number>({ max: MAX_CALLERS });

  api.addHook('onRequest', async ({ actor }) => {
    if (!actor) return;
    const caller = `${actor.rootId} ${actor.subject}`;
    // Not the time of day, which may be set back.
    const now = performance.now();
    const next = Math.max(restoredAt.get(caller) ?? 0, now) + MINUTE / requestsPerMinute;
    if (next - now > MINUTE) {
      throw new Refusal(
        'too_many_requests',
        `A caller can make at most ${requestsPerMinute} requests a minute.`,
        { headers: { 'retry-after': String(Math.ceil((next - now - MINUTE) / SECOND)) } },
      );
    }
    restoredAt.set(caller, next);
  });
}
