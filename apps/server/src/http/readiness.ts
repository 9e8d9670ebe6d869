import { SECOND } from '../base/clock';
import type { Deps } from '../base/deps';
import { reasonOf } from '../base/reason';
import { waitAtMost } from '../base/work-queue';

/** A store that takes longer counts as away. */
const PATIENCE_SECONDS = 3;

/** Anyone may ask, so a store's answer is used again for this long. */
const ANSWER_LIFETIME = SECOND;

declare module '../base/deps' {
  interface Services {
    readiness: Readiness;
  }
}

/** Whether this server should be sent requests, as `/readyz` tells a load balancer on both ports. */
export class Readiness {
  readonly #database: () => Promise<boolean>;
  readonly #files: () => Promise<boolean>;
  #isStopping = false;

  constructor({ db, traffic, blobs, log }: Deps<'db' | 'traffic' | 'blobs' | 'log'>) {
    const complain = (store: string) => (error: unknown) =>
      log.warn(error, `The ${store} does not answer: ${reasonOf(error)}`);
    const readBoth = () =>
      Promise.all([
        db.selectFrom('jobs').select('id').limit(1).execute(),
        traffic.selectNoFrom(({ lit }) => lit(1).as('one')).execute(),
      ]);
    this.#database = probeOf(readBoth, complain('database'));
    this.#files = probeOf(() => blobs.ping(), complain('file store'));
  }

  /** Whether each store answers. */
  async stores(): Promise<{ database: boolean; files: boolean }> {
    const [database, files] = await Promise.all([this.#database(), this.#files()]);
    return { database, files };
  }

  async reply(): Promise<{ status: 200 | 503; body: object }> {
    const stores = this.#isStopping ? undefined : await this.stores();
    if (!stores || this.#isStopping) return { status: 503, body: { status: 'stopping' } };
    return stores.database && stores.files
      ? { status: 200, body: { status: 'ok', ...stores } }
      : { status: 503, body: { status: 'unavailable', ...stores } };
  }

  /** From now on the answer is no. */
  withdraw(): void {
    this.#isStopping = true;
  }
}

/** However many ask, and however long a store is silent, one question to it is under way at most. */
function probeOf(ask: () => Promise<unknown>, onFailure: (error: unknown) => void) {
  let answer: Promise<boolean> | undefined;
  async function askOnce() {
    try {
      await ask();
      return true;
    } catch (error) {
      onFailure(error);
      return false;
    } finally {
      setTimeout(() => {
        answer = undefined;
      }, ANSWER_LIFETIME).unref();
    }
  }
  return () => {
    answer ??= askOnce();
    return waitAtMost(PATIENCE_SECONDS, answer).catch(() => false);
  };
}
