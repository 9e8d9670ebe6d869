import { type Actor, requirePermission } from '../../base/actor';
import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { onAbort } from '../../base/on-abort';
import { WorkQueue } from '../../base/work-queue';
import type { ReadDeps } from '../../tree/transactions';
import { type FeedQuery, listChanges } from './change-feed';
import { QuietFeeds } from './quiet-feeds';
import { MAX_WAIT_SECONDS } from './schemas';
import { MAX_WATCHERS, Watchers } from './watchers';

/** Thousands may wake at once. They read this many at a time, so that other requests pass between. */
const READS_AT_ONCE = 4;

/** Waits run out together, this often. Callers who ask again in a batch cost less than each alone. */
const TICK = 250;

function untilTickAfter(delay: number): number {
  const now = performance.now();
  return Math.ceil((now + delay) / TICK) * TICK - now;
}

export interface WaitingCaller {
  /** Each ends the wait. */
  signals: readonly AbortSignal[];
  /** Refuses if the caller's credential has ended since the request began. */
  reauthenticate(): Promise<void>;
}

/** The change feed, for a caller who may wait for it. While it waits it holds nothing of the database. */
export class LiveFeed {
  readonly #watchers: Watchers;
  readonly #quiet: QuietFeeds;
  readonly #reads = new WorkQueue({
    capacity: READS_AT_ONCE,
    maxWaiting: MAX_WATCHERS,
    maxWaitSeconds: MAX_WAIT_SECONDS,
  });

  constructor(private readonly deps: ReadDeps & Deps<'events'>) {
    this.#watchers = new Watchers(deps);
    this.#quiet = new QuietFeeds(this.#watchers);
  }

  async read(actor: Actor, query: FeedQuery, { signals, reauthenticate }: WaitingCaller) {
    if (query.wait === 0) return listChanges(this.deps, actor, query);
    requirePermission(actor, 'files:read');
    const readFrom = (cursor: string | undefined, check?: () => Promise<void>) =>
      this.#reads.run(async () => {
        const page = await listChanges(this.deps, actor, { ...query, cursor });
        if (page.changes.length > 0) await check?.();
        return page;
      }, actor);

    // Listening begins before the first read, so that no write falls between the two.
    const wait = this.#beginWait(actor, query.wait, signals);
    try {
      const { cursor } = query;
      const quietSince = this.#quiet.take(actor, query);
      let readAt = quietSince ?? performance.now();
      let page =
        cursor && quietSince ? { changes: [], nextCursor: cursor } : await readFrom(cursor);
      while (page.changes.length === 0 && (await wait.isTouched())) {
        readAt = performance.now();
        page = await readFrom(page.nextCursor, reauthenticate);
      }
      if (page.changes.length === 0 && wait.hasRunOutUntouched()) {
        this.#quiet.keep(actor, { ...query, cursor: page.nextCursor }, readAt);
      }
      return page;
    } finally {
      wait.end();
    }
  }

  #beginWait(actor: Actor, seconds: number, signals: readonly AbortSignal[]) {
    let isOver = signals.some(({ aborted }) => aborted);
    let hasNews = false;
    let resume = () => {};
    const stopListening = this.#watchers.add(actor, () => {
      hasNews = true;
      resume();
    });
    function giveUp() {
      isOver = true;
      resume();
    }
    const timer = setTimeout(giveUp, untilTickAfter(seconds * SECOND));
    const stops = [stopListening, ...signals.map((signal) => onAbort(signal, giveUp))];

    return {
      /** Resolves to true once a write has touched the root since the last call, or to false at the end. */
      async isTouched(): Promise<boolean> {
        if (!hasNews && !isOver) {
          await new Promise<void>((resolve) => {
            resume = resolve;
          });
        }
        if (isOver) return false;
        hasNews = false;
        return true;
      },
      hasRunOutUntouched: () => !hasNews && !signals.some(({ aborted }) => aborted),
      end() {
        clearTimeout(timer);
        for (const stop of stops) stop();
      },
    };
  }
}
