import type { Services } from '../base/deps';

/** Work that is long or may be retried. A slice can run twice, as after a crash, and must allow for it. */
export interface JobKind {
  /** It is stored, so it never changes. */
  name: string;
  /** Makes it recurring: it runs when a server starts, and then this often on one of the servers. */
  interval?: number;
  /** How many of its jobs one server runs at once. 1 by default. */
  concurrency?: number;
  /**
   * Does a second or so of the work, and says whether there is more. The job then goes to the back of
   * the queue. If it throws, it is tried again after a wait that doubles.
   */
  runSlice(deps: Services, slice: Slice): Promise<SliceResult>;
}

export interface Slice {
  id: string;
  /** Aborts when the server is stopping, or another has taken the job over. */
  signal: AbortSignal;
}

export type SliceResult = 'finished' | 'unfinished';
