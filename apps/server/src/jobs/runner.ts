import { SECOND } from '../base/clock';
import type { Services } from '../base/deps';
import type { JobKind } from './job-kind';
import { enqueueRecurring, findDue } from './queue';
import { claimAndRunSlice } from './run-slice';

const POLL_INTERVAL = 2 * SECOND;

/** How long the slices under way have to end by themselves, once the server is stopping. */
const STOP_GRACE = 3 * SECOND;

declare module '../base/deps' {
  interface Services {
    jobs: JobRunner;
  }
}

interface RunningSlice {
  kind: JobKind;
  cancel: AbortController;
  ended: Promise<void>;
}

/** Runs this server's share of the queue. Each kind has its own slots, so none holds up another. */
export class JobRunner {
  readonly #deps: Services;
  readonly #kinds: readonly JobKind[];
  readonly #running = new Map<string, RunningSlice>();
  #polls = Promise.resolve();
  #isPollWaiting = false;
  #hasEnqueuedRecurring = false;
  #isStopped = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(services: Omit<Services, 'jobs'>, kinds: readonly JobKind[]) {
    this.#deps = { ...services, jobs: this };
    this.#kinds = kinds;
  }

  start(): void {
    this.#timer = setInterval(() => this.#poll(), POLL_INTERVAL);
    this.#poll();
  }

  /** Runs a slice of a job that has just been committed, without waiting for a poll. Never throws. */
  async runNow(kind: JobKind, id: string): Promise<void> {
    this.#begin(kind, id);
    await this.#running.get(id)?.ended;
  }

  /** Resolves once no job is due, and this server is running none. */
  async drain(): Promise<void> {
    let poll: Promise<void>;
    // Each slice that ends asks for another poll.
    do {
      poll = this.#poll();
      await poll;
      await this.#allEnded();
    } while (poll !== this.#polls);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    const deadline = setTimeout(() => {
      for (const { cancel } of this.#running.values()) cancel.abort();
    }, STOP_GRACE);
    await Promise.all([this.#polls, this.#allEnded()]);
    clearTimeout(deadline);
  }

  /** One poll runs at a time, and one more may wait behind it. */
  #poll(): Promise<void> {
    if (this.#isPollWaiting || this.#isStopped) return this.#polls;
    this.#isPollWaiting = true;
    this.#polls = this.#polls.then(() => {
      this.#isPollWaiting = false;
      return this.#beginDue().catch(this.#logFault);
    });
    return this.#polls;
  }

  async #beginDue(): Promise<void> {
    const { db, clock } = this.#deps;
    // Not at the start itself, which must succeed on a full disk.
    if (!this.#hasEnqueuedRecurring) await enqueueRecurring(db, this.#kinds, clock.now());
    this.#hasEnqueuedRecurring = true;

    for (const kind of this.#kinds) {
      const slots = this.#freeSlots(kind);
      if (slots === 0) continue;
      for (const id of await findDue(db, kind, clock.now(), slots)) this.#begin(kind, id);
    }
  }

  #begin(kind: JobKind, id: string): void {
    if (this.#isStopped || this.#running.has(id) || this.#freeSlots(kind) === 0) return;
    const cancel = new AbortController();
    const ended = claimAndRunSlice(this.#deps, kind, id, cancel)
      .finally(() => this.#running.delete(id))
      // After a fault of the database the next poll is soon enough.
      .then(() => void this.#poll(), this.#logFault);
    this.#running.set(id, { kind, cancel, ended });
  }

  #freeSlots(kind: JobKind): number {
    const taken = [...this.#running.values()].filter((slice) => slice.kind === kind).length;
    return (kind.concurrency ?? 1) - taken;
  }

  #allEnded(): Promise<unknown> {
    return Promise.all(Array.from(this.#running.values(), ({ ended }) => ended));
  }

  readonly #logFault = (error: unknown) => this.#deps.log.error(error, 'The job queue failed');
}
