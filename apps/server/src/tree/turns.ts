import { SECOND } from '../base/clock';

/** After this long a caller goes ahead anyway, so that one that hangs does not hold up all. */
const PATIENCE = 30 * SECOND;

/**
 * Lets callers with one key go one at a time, in the order in which they came. It is for fairness,
 * and is no lock. Unlike a queue of jobs, it lets a turn end before its caller's work does.
 */
export class Turns {
  readonly #last = new Map<string, Promise<void>>();

  /** Waits for the turn, and gives the function that ends it. Calling that twice does no harm. */
  async take(key: string): Promise<() => void> {
    const earlier = this.#last.get(key);
    let end!: () => void;
    const turn = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#last.set(key, turn);

    if (earlier) {
      await new Promise((proceed) => {
        const timer = setTimeout(proceed, PATIENCE);
        void earlier.then(() => proceed(clearTimeout(timer)));
      });
    }
    return () => {
      if (this.#last.get(key) === turn) this.#last.delete(key);
      end();
    };
  }
}
