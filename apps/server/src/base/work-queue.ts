import { SECOND } from './clock';
import { Refusal } from './errors';

interface QueueLimits {
  /** What the jobs that run at once may weigh together. A job weighs 1 unless it says otherwise. */
  capacity: number;
  /** How many more may wait, and for how long. */
  maxWaiting: number;
  maxWaitSeconds: number;
}

/** Runs a few jobs at a time, in order, and refuses those that would wait too long. */
export class WorkQueue {
  readonly #waiting = new Set<{ weight: number; start(): void }>();
  #load = 0;

  constructor(readonly limits: QueueLimits) {}

  async run<Result>(job: () => Promise<Result>, weight?: number): Promise<Result> {
    const leave = await this.enter(weight);
    try {
      return await job();
    } finally {
      leave();
    }
  }

  /** Waits for a turn, and returns the function that ends it. */
  async enter(weight = 1): Promise<() => void> {
    if (this.#waiting.size === 0 && this.#hasRoomFor(weight)) this.#load += weight;
    else await this.#waitForTurn(weight);
    return () => {
      this.#load -= weight;
      this.#startWaiting();
    };
  }

  /** A job that weighs more than the capacity runs alone. */
  #hasRoomFor(weight: number): boolean {
    return this.#load === 0 || this.#load + weight <= this.limits.capacity;
  }

  #startWaiting(): void {
    for (const job of this.#waiting) {
      if (!this.#hasRoomFor(job.weight)) return;
      this.#waiting.delete(job);
      this.#load += job.weight;
      job.start();
    }
  }

  #waitForTurn(weight: number): Promise<void> {
    const busy = () => overloaded('The server has too much work waiting. Try again shortly.');
    if (this.#waiting.size >= this.limits.maxWaiting) throw busy();
    return new Promise((resolve, reject) => {
      const job = {
        weight,
        start() {
          clearTimeout(deadline);
          resolve();
        },
      };
      const deadline = setTimeout(() => {
        this.#waiting.delete(job);
        reject(busy());
        this.#startWaiting();
      }, this.limits.maxWaitSeconds * SECOND);
      this.#waiting.add(job);
    });
  }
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
