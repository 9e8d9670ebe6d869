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
  let preparing = 0;
  let snapshot = { items: queue.getItems(), progress: progressOf([]), isPreparing: false };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function sample() {
    clearTimeout(timer);
    timer = undefined;
    const items = queue.getItems();
    const round = items.filter((item) => !earlierRounds.has(item) && item.status !== 'cancelled');
    snapshot = {
      items: [...refused, ...items],
      progress: progressOf(round),
      isPreparing: preparing > 0,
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
    whilePreparing<Value>(work: Promise<Value>): Promise<Value> {
      preparing++;
      sampleSoon();
      return work.finally(() => {
        preparing--;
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

/** What was refused would be refused again. */
export function canRetry({ id, status }: UploadItem): boolean {
  return id > 0 && (status === 'error' || status === 'cancelled');
}

function progressOf(round: readonly UploadItem[]): UploadProgress {
  let [finished, done, work] = [0, 0, 0];
  for (const item of round) {
    // The extra byte stands for the server's answer, so that empty files move the bar too.
    work += item.size + 1;
    done += isFinished(item) ? item.size + 1 : item.loaded;
    if (isFinished(item)) finished++;
  }
  const total = round.length;
  return { isRunning: finished < total, total, finished, fraction: total && done / work };
}
