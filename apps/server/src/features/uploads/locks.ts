import type { Locker } from '@tus/server';
import { SECOND } from '../../base/clock';
import { Refusal } from '../../base/errors';

/** How long a request waits for an earlier one. Proxies commonly give up after 30 seconds. */
const PATIENCE = 20 * SECOND;

interface Holder {
  /** Asks it to stop reading its request's body. */
  hurry(): unknown;
  /** Called when it lets go. */
  waiting: Set<() => void>;
}

/**
 * Lets one request at a time work on an upload. It only cuts short a stale request to this process:
 * across processes, the database decides. The library's own locker polls without a pause, and holds
 * a promise for each poll, which is ruinous while parts are being joined.
 */
export function createLocks(patience = PATIENCE) {
  const holders = new Map<string, Holder>();

  function released({ waiting }: Holder, deadline: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        waiting.delete(wake);
        const message = 'An earlier request is still at work on this upload. Ask again.';
        reject(new Refusal('upload_locked', message, { headers: { 'retry-after': '1' } }));
      }, deadline - performance.now());
      function wake() {
        clearTimeout(timer);
        resolve();
      }
      waiting.add(wake);
    });
  }

  /** One request's locker. That request is also hurried when the server is `stopping`. */
  return (stopping: AbortSignal): Locker => ({
    newLock: (id) => ({
      async lock(_signal, hurry) {
        const deadline = performance.now() + patience;
        for (let holder = holders.get(id); holder; holder = holders.get(id)) {
          holder.hurry();
          await released(holder, deadline);
        }
        holders.set(id, { hurry, waiting: new Set() });
        if (stopping.aborted) hurry();
        stopping.addEventListener('abort', hurry);
      },

      async unlock() {
        const holder = holders.get(id) as Holder;
        holders.delete(id);
        stopping.removeEventListener('abort', holder.hurry);
        for (const wake of holder.waiting) wake();
      },
    }),
  });
}
