import { type FileEntry, isFinished, type UploadItem, type UploadQueue } from '@stowage/api-client';

/** A queue reports every few kilobytes, and reading it costs a pass over all its items. */
const SAMPLE_INTERVAL = 100;

/** How far the present round has come. A round lasts until no upload is waiting or running. */
export interface UploadProgress {
  isRunning: boolean;
  /** The round's files, less those that were cancelled. */
  total: number;
  /** Those that have succeeded or failed. */
  finished: number;
  /** From 0 to 1. */
  fraction: number;
  /** Whether a cut connection or a busy server is being waited out. */
  isWaiting: boolean;
}

type QueueView = ReturnType<typeof createView>;

const views = new WeakMap<UploadQueue, QueueView>();

/** A queue as the widgets show it. The view lasts as long as the queue, whatever unmounts. */
export function viewOf(queue: UploadQueue): QueueView {
  const view = views.get(queue) ?? createView(queue);
  views.set(queue, view);
  return view;
}

function createView(queue: UploadQueue) {
  const listeners = new Set<(uploaded: FileEntry[]) => void>();
  // An item is replaced whenever it changes, so one that is retried leaves both of these sets.
  const announced = new WeakSet<UploadItem>();
  let earlierRounds = new Set<UploadItem>();
  let refused: readonly UploadItem[] = [];
  /** The batches that are on their way to the queue, and whether each is waiting for the server. */
  const preparing = new Map<object, boolean>();
  let snapshot = { items: queue.getItems(), progress: progressOf([], false), isPreparing: false };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function sample() {
    clearTimeout(timer);
    timer = undefined;
    const items = queue.getItems();
    const round = items.filter((item) => !earlierRounds.has(item) && item.status !== 'cancelled');
    snapshot = {
      items: [...refused, ...items],
      progress: progressOf(round, [...preparing.values()].includes(true)),
      isPreparing: preparing.size > 0,
    };
    if (!snapshot.progress.isRunning) earlierRounds = new Set(items);

    const uploaded: FileEntry[] = [];
    for (const item of round) {
      if (item.status !== 'success' || announced.has(item)) continue;
      announced.add(item);
      uploaded.push(item.entry);
    }
    for (const listener of listeners) listener(uploaded);
  }

  function sampleSoon() {
    timer ??= setTimeout(sample, SAMPLE_INTERVAL);
  }

  sample();
  queue.subscribe(sampleSoon);

  return {
    getSnapshot: () => snapshot,
    /** The listener is given the files that have arrived since it was last called. */
    subscribe(listener: (uploaded: FileEntry[]) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    /** Shows that files are on their way to the queue, until this work ends. */
    whilePreparing<Value>(
      work: (onWaiting: (isWaiting: boolean) => void) => Promise<Value>,
    ): Promise<Value> {
      function onWaiting(isWaiting: boolean) {
        if (preparing.has(work)) preparing.set(work, isWaiting);
        sampleSoon();
      }
      preparing.set(work, false);
      sampleSoon();
      return work(onWaiting).finally(() => {
        preparing.delete(work);
        sampleSoon();
      });
    },
    /** Lists files that were turned away before they reached the queue, under negative ids. */
    showRefused(items: readonly UploadItem[]): UploadItem[] {
      const numbered = items.map((item, index) => ({ ...item, id: -1 - refused.length - index }));
      refused = [...refused, ...numbered];
      sampleSoon();
      return numbered;
    },
    clearFinished() {
      // Or an upload that has only just ended would leave unannounced.
      sample();
      refused = [];
      queue.clearFinished();
      sample();
    },
  };
}

/** What was refused would be refused again, and a file that has changed must be chosen again. */
export function canRetry(item: UploadItem): boolean {
  if (item.id < 0) return false;
  return item.status === 'error' ? item.error.code !== 'file_changed' : item.status === 'cancelled';
}

function progressOf(round: readonly UploadItem[], isHeldUp: boolean): UploadProgress {
  let [finished, done, work] = [0, 0, 0];
  for (const item of round) {
    // The extra byte stands for the server's answer, so that empty files move the bar too.
    work += item.size + 1;
    done += isFinished(item) ? item.size + 1 : item.loaded;
    if (isFinished(item)) finished++;
  }
  const total = round.length;
  const isWaiting = isHeldUp || round.some((item) => item.isWaiting);
  return {
    isRunning: finished < total,
    total,
    finished,
    fraction: total && done / work,
    isWaiting,
  };
}
