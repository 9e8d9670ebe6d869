import type { FileEntry } from '../files/entries';
import type { CdnError } from '../result';

export type UploadState =
  | { status: 'pending' | 'uploading' | 'cancelled' }
  | { status: 'success'; entry: FileEntry }
  | { status: 'error'; error: CdnError };

/** A snapshot of one upload. A change to it makes a new object. */
export type UploadItem = UploadState & {
  id: number;
  name: string;
  folder: string;
  /** What was given to the queue. A folder has none. */
  file?: Blob;
  /** In bytes. */
  size: number;
  loaded: number;
  /** Whether it is waiting out a cut connection or a busy server. */
  isWaiting?: boolean;
  /** Whether it was turned away before it was sent. It can't be retried, only added again. */
  isRefused?: boolean;
};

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

/** Whether an upload has ended, however it did. */
export function isFinished({ status }: UploadItem): boolean {
  return status !== 'pending' && status !== 'uploading';
}

export function progressOf(
  round: Iterable<{ item: UploadItem }>,
  isHeldUp: boolean,
): UploadProgress {
  let [total, finished, done, work, isWaiting] = [0, 0, 0, 0, isHeldUp];
  for (const { item } of round) {
    if (item.status === 'cancelled') continue;
    total++;
    if (isFinished(item)) finished++;
    // The extra byte stands for the server's answer, so that empty files move the bar too.
    work += item.size + 1;
    done += isFinished(item) ? item.size + 1 : item.loaded;
    isWaiting ||= !!item.isWaiting;
  }
  return {
    isRunning: finished < total,
    total,
    finished,
    fraction: total && done / work,
    isWaiting,
  };
}
