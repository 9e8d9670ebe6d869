import type { Requester } from '../base/work-queue';

/** Work that several requests wait for. Its signal is aborted while none of them is left. */
export class SharedLoad<Result> {
  readonly result: Promise<Result>;
  #wanted = new AbortController();
  #waiters = 0;

  /** `requester` must be asked again at each step, since a request may come after all have left. */
  constructor(workspaceId: string, load: (requester: () => Requester) => Promise<Result>) {
    this.result = load(() => ({ workspaceId, signal: this.#wanted.signal }));
  }

  /** Counts a request as waiting until its signal aborts. */
  join(closed: AbortSignal): void {
    if (this.#wanted.signal.aborted) this.#wanted = new AbortController();
    const leave = () => {
      if (--this.#waiters === 0) this.#wanted.abort(closed.reason);
    };
    this.#waiters++;
    if (closed.aborted) leave();
    else closed.addEventListener('abort', leave);
  }
}
