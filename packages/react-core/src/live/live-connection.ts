import type { Change } from '@stowage/api-client';
import type { Cdn } from '@stowage/react-core';
import { refetchAfterChange } from './refetch';

/** Proxies often cut a request that has been silent for 30 s. */
const WAIT_SECONDS = 25;
const TIMEOUT = 40_000;

/** When there are more changes than this, they are skipped, and everything is fetched again. */
const MAX_CHANGES = 100;

/** While changes pour in, requests begin at least this far apart. */
const MIN_INTERVAL = 500;

const MAX_RETRY_DELAY = 30_000;

type Concern = (change: Change) => boolean;

/** Waits on the change feed for as long as anyone is watching and the tab is visible. */
export class LiveConnection {
  readonly #concerns = new Set<{ concerns: Concern }>();
  /** What is on show has every change before it. Undefined while that is not known. */
  #cursor: string | undefined;
  #running: AbortController | undefined;

  constructor(private readonly cdn: Cdn) {}

  /** Returns a function that removes the watcher again. */
  add(concerns: Concern, since: string | undefined): () => void {
    const watcher = { concerns };
    if (this.#concerns.size === 0) this.#cursor = since;
    this.#concerns.add(watcher);
    this.#update();
    return () => {
      this.#concerns.delete(watcher);
      this.#update();
    };
  }

  readonly #update = (): void => {
    const isWatched = this.#concerns.size > 0;
    if (isWatched) document.addEventListener('visibilitychange', this.#update);
    else document.removeEventListener('visibilitychange', this.#update);

    if (!isWatched || document.visibilityState === 'hidden') {
      this.#running?.abort();
      this.#running = undefined;
    } else if (!this.#running) {
      this.#running = new AbortController();
      void this.#follow(this.#running.signal);
    }
  };

  async #follow(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; ) {
      const begunAt = performance.now();
      const outcome = await this.#readNext(signal);
      if (outcome === 'unsupported') return;
      failures = outcome === 'failed' ? failures + 1 : 0;
      // Spread out, so that a server that is back isn't met by all its viewers at once.
      const backoff =
        Math.min(MIN_INTERVAL * 2 ** failures, MAX_RETRY_DELAY) * (0.5 + Math.random());
      const delay = failures > 0 ? backoff : begunAt + MIN_INTERVAL - performance.now();
      await new Promise((resolve) => setTimeout(resolve, Math.max(0, delay)));
    }
  }

  async #readNext(signal: AbortSignal): Promise<'read' | 'failed' | 'unsupported'> {
    const { client } = this.cdn;
    const config = await client.config({ signal });
    if (!config.ok) return 'failed';
    if (!config.data.features.includes('liveChanges')) return 'unsupported';

    const cursor = this.#cursor;
    const query = cursor ? { cursor, wait: WAIT_SECONDS, limit: MAX_CHANGES } : { cursor: 'now' };
    const page = await client.files.changes(query, { signal, timeout: TIMEOUT });
    if (signal.aborted) return 'read';
    // The cursor is another root's, or the server has a new secret.
    if (page.status === 400) this.#cursor = undefined;
    if (!page.ok) return 'failed';

    const { changes, nextCursor } = page.data;
    if (changes.length === MAX_CHANGES) {
      this.#cursor = undefined;
      return this.#readNext(signal);
    }
    this.#cursor = nextCursor;
    const isWanted = [...this.#concerns].some(({ concerns }) => changes.some(concerns));
    if (isWanted || !cursor) await refetchAfterChange(this.cdn);
    return 'read';
  }
}
