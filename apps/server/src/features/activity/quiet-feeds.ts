import type { Actor } from '../../base/actor';
import { MINUTE, SECOND } from '../../base/clock';
import { hashSecret } from '../../base/secrets';
import type { FeedQuery } from './change-feed';
import type { Watchers } from './watchers';

/** How long a caller has to ask again. */
const GRACE = 3 * SECOND;

/** A cursor moves on only with a read. The longer it stands, the more the next read must pass over. */
const MAX_UNREAD = 5 * MINUTE;

/**
 * Most waits run out, and are followed at once by the same request. This listens in between, so
 * that the next needn't ask the database to know that there is still nothing.
 */
export class QuietFeeds {
  readonly #feeds = new Map<string, { readAt: number; forget(): void }>();

  constructor(private readonly watchers: Watchers) {}

  /** Notes that a read at `readAt` found nothing for a query, and that its root is untouched since. */
  keep(actor: Actor, query: FeedQuery, readAt: number): void {
    const key = keyOf(actor, query);
    if (this.#feeds.has(key) || !this.watchers.hasRoomFor(actor)) return;
    const forget = () => {
      this.#feeds.delete(key);
      stopListening();
      clearTimeout(timer);
    };
    const stopListening = this.watchers.add(actor, forget);
    const timer = setTimeout(forget, GRACE).unref();
    this.#feeds.set(key, { readAt, forget });
  }

  /** When a query was last read, if it is known to have nothing new. The caller must listen from now. */
  take(actor: Actor, query: FeedQuery): number | undefined {
    const feed = this.#feeds.get(keyOf(actor, query));
    feed?.forget();
    return feed && performance.now() - feed.readAt < MAX_UNREAD ? feed.readAt : undefined;
  }
}

function keyOf(actor: Actor, { cursor, id, path, subject }: FeedQuery): string {
  return hashSecret(JSON.stringify([actor, cursor, id, path, subject]));
}
