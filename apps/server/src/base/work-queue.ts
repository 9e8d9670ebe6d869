import { SECOND } from './clock';
import { Refusal } from './errors';

interface QueueLimits {
  /** What the jobs that run at once may weigh together. A job weighs 1 unless it says otherwise. */
  capacity: number;
  /** How many more may wait, and for how long. */
  maxWaiting: number;
  maxWaitSeconds: number;
}

/** Whom a job is for. */
export interface Requester {
  /** Jobs without one take their turns together, as if they were one workspace's. */
  workspaceId?: string;
  /** Aborts when nobody wants the result. A job that has begun goes on. */
  signal?: AbortSignal;
}

interface WaitingJob {
  weight: number;
  start(): void;
  drop(reason: unknown): void;
}

/**
 * Runs a few jobs at a time, taking workspaces in turn and each one's jobs in order. It refuses those
 * that would wait too long.
 *
 * p-queue has no weights, no turns, and no limit on the number that wait or on their wait. It also
 * frees an aborted job's place at once, while sharp would still be working in it.
 */
export class WorkQueue {
  /** By workspace, in the order of their turns. No list is empty. */
  readonly #waiting = new Map<string, WaitingJob[]>();
  #waitingCount = 0;
  #load = 0;

  constructor(readonly limits: QueueLimits) {}

  /** The weight of the jobs that are running, and the number that wait. */
  usage(): { running: number; waiting: number } {
    return { running: this.#load, waiting: this.#waitingCount };
  }

  async run<Result>(
    job: () => Promise<Result>,
    { weight, ...requester }: Requester & { weight?: number } = {},
  ): Promise<Result> {
    const leave = await this.enter(weight, requester);
    try {
      return await job();
    } finally {
      leave();
    }
  }

  /** Waits for a turn, and returns the function that ends it. */
  async enter(weight = 1, { workspaceId = '', signal }: Requester = {}): Promise<() => void> {
    signal?.throwIfAborted();
    if (this.#waitingCount === 0 && this.#hasRoomFor(weight)) this.#load += weight;
    else await this.#waitForTurn(weight, workspaceId, signal);
    return () => {
      this.#load -= weight;
      // A workspace that arrived during this job goes before this workspace's next one.
      this.#sendToBack(workspaceId);
      this.#startWaiting();
    };
  }

  /** A job that weighs more than the capacity runs alone. */
  #hasRoomFor(weight: number): boolean {
    return this.#load === 0 || this.#load + weight <= this.limits.capacity;
  }

  #startWaiting(): void {
    // The loop meets a workspace again after sending it to the back.
    for (const [workspaceId, [job]] of this.#waiting) {
      if (!job || !this.#hasRoomFor(job.weight)) return;
      this.#load += job.weight;
      job.start();
      this.#sendToBack(workspaceId);
    }
  }

  #sendToBack(workspaceId: string): void {
    const jobs = this.#waiting.get(workspaceId);
    this.#waiting.delete(workspaceId);
    if (jobs) this.#waiting.set(workspaceId, jobs);
  }

  #waitForTurn(weight: number, workspaceId: string, signal?: AbortSignal): Promise<void> {
    if (this.#waitingCount >= this.limits.maxWaiting) this.#makeRoomFor(workspaceId);
    const jobs = this.#waiting.get(workspaceId) ?? [];
    this.#waiting.set(workspaceId, jobs);

    return new Promise((resolve, reject) => {
      const stopWaiting = () => {
        clearTimeout(deadline);
        signal?.removeEventListener('abort', abandon);
        jobs.splice(jobs.indexOf(job), 1);
        if (jobs.length === 0) this.#waiting.delete(workspaceId);
        this.#waitingCount--;
      };
      const job: WaitingJob = {
        weight,
        start() {
          stopWaiting();
          resolve();
        },
        drop(reason) {
          stopWaiting();
          reject(reason);
        },
      };
      const abandon = () => {
        job.drop(signal?.reason ?? tooBusy());
        this.#startWaiting();
      };
      const deadline = setTimeout(abandon, this.limits.maxWaitSeconds * SECOND);
      signal?.addEventListener('abort', abandon);
      jobs.push(job);
      this.#waitingCount++;
    });
  }

  /** In a full queue, the workspace with the most jobs loses its newest, so it can't shut others out. */
  #makeRoomFor(workspaceId: string): void {
    const own = this.#waiting.get(workspaceId)?.length ?? 0;
    const longest = [...this.#waiting.values()].reduce((a, b) => (b.length > a.length ? b : a), []);
    if (longest.length <= own + 1) throw tooBusy();
    longest.at(-1)?.drop(tooBusy());
  }
}

function tooBusy(): Refusal {
  return overloaded('The server has too much work waiting. Try again shortly.');
}

/** Stops waiting for work that takes too long. The work itself goes on. */
export function waitAtMost<Result>(seconds: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = () =>
      reject(overloaded(`This was not ready in ${seconds} s. Try again shortly.`));
    const deadline = setTimeout(giveUp, seconds * SECOND);
    work.then(resolve, reject).finally(() => clearTimeout(deadline));
  });
}

export function overloaded(message: string): Refusal {
  return new Refusal('overloaded', message, { headers: { 'retry-after': '2' } });
}

export function isOverloaded(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'overloaded';
}
