import { SECOND } from './clock';
import { Refusal } from './errors';

interface QueueLimits {
  /** How many jobs run at once. */
  concurrency: number;
  /** How many more may wait, and for how long. */
  maxWaiting: number;
  maxWaitSeconds: number;
}

/** Runs a few jobs at a time, in order, and refuses those that would wait too long. */
export class WorkQueue {
  readonly #waiting = new Set<() => void>();
  #running = 0;

  constructor(readonly limits: QueueLimits) {}

  async run<Result>(job: () => Promise<Result>): Promise<Result> {
    const leave = await this.enter();
    try {
      return await job();
    } finally {
      leave();
    }
  }

  /** Waits for a turn, and returns the function that ends it. */
  async enter(): Promise<() => void> {
    if (this.#running < this.limits.concurrency) this.#running++;
    else await this.#waitForTurn();
    return () => {
      const [startNext] = this.#waiting;
      if (startNext) startNext();
      else this.#running--;
    };
  }

  #waitForTurn(): Promise<void> {
    const busy = () => overloaded('The server has too much work waiting. Try again shortly.');
    if (this.#waiting.size >= this.limits.maxWaiting) throw busy();
    return new Promise((resolve, reject) => {
      const start = () => {
        this.#waiting.delete(start);
        clearTimeout(deadline);
        resolve();
      };
      const deadline = setTimeout(() => {
        this.#waiting.delete(start);
        reject(busy());
      }, this.limits.maxWaitSeconds * SECOND);
      this.#waiting.add(start);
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
