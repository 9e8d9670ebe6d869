import type { CdnClient } from './client';
import type { FileEntry } from './files/entries';
import { nameOfUpload, type Upload } from './files/transfers';
import type { CdnError } from './result';

export type UploadState =
  | { status: 'pending' | 'uploading' | 'cancelled' }
  | { status: 'success'; entry: FileEntry }
  | { status: 'error'; error: CdnError };

/** A snapshot of one upload. A change to it makes a new object. */
export type UploadItem = UploadState & {
  id: number;
  name: string;
  folder: string;
  /** In bytes. */
  size: number;
  loaded: number;
};

export interface UploadQueue {
  /** Queues files, and resolves once each has succeeded, failed or been cancelled. */
  add(uploads: readonly Upload[]): Promise<UploadItem[]>;
  /** Stops one upload or, without an id, all of them. */
  cancel(id?: number): void;
  /** Queues a failed or cancelled upload again or, without an id, all failed ones. Resolves as `add` does. */
  retry(id?: number): Promise<UploadItem[]>;
  /** Takes finished uploads off the list. */
  clearFinished(): void;
  /** The same array until something changes, as `useSyncExternalStore` needs. */
  getItems(): readonly UploadItem[];
  /** Listens for any change. Returns a function that stops listening. */
  subscribe(listener: () => void): () => void;
}

interface Job {
  item: UploadItem;
  upload: Upload;
  controller?: AbortController;
  settle(item: UploadItem): void;
}

/** Whether an upload has ended, however it did. */
export function isFinished({ status }: UploadItem): boolean {
  return status !== 'pending' && status !== 'uploading';
}

/** Runs uploads a few at a time. It belongs to no view, so closing one doesn't stop it. */
export function createUploadQueue(
  client: CdnClient,
  { concurrency = 3 }: { concurrency?: number } = {},
): UploadQueue {
  const jobs = new Map<number, Job>();
  const waiting = new Set<Job>();
  const listeners = new Set<() => void>();
  let items: readonly UploadItem[] | undefined;
  let running = 0;
  let lastId = 0;

  function publish() {
    items = undefined;
    for (const listener of listeners) listener();
  }

  function update(job: Job, state: UploadState, loaded = job.item.loaded) {
    if (isFinished(job.item)) return;
    job.item = { ...job.item, ...state, loaded };
    if (isFinished(job.item)) job.settle(job.item);
  }

  function startWaiting() {
    for (const job of waiting) {
      if (running >= concurrency) break;
      waiting.delete(job);
      void run(job);
    }
    publish();
  }

  async function run(job: Job) {
    running++;
    job.controller = new AbortController();
    update(job, { status: 'uploading' });
    const result = await client.files.upload(job.upload, {
      signal: job.controller.signal,
      onProgress({ loaded }) {
        update(job, { status: 'uploading' }, loaded);
        publish();
      },
    });
    if (result.ok) update(job, { status: 'success', entry: result.data }, job.item.size);
    else update(job, { status: 'error', error: result.error });
    running--;
    startWaiting();
  }

  /** A retry keeps its id and its place in the list, but is a new job: the old one's end can't touch it. */
  function enqueue(upload: Upload, id = ++lastId): Promise<UploadItem> {
    return new Promise((settle) => {
      const { file, folder = '/' } = upload;
      const about = { id, name: nameOfUpload(upload), folder, size: file.size };
      const job: Job = { item: { ...about, status: 'pending', loaded: 0 }, upload, settle };
      jobs.set(id, job);
      waiting.add(job);
    });
  }

  function start(queued: Promise<UploadItem>[]): Promise<UploadItem[]> {
    startWaiting();
    return Promise.all(queued);
  }

  const queue: UploadQueue = {
    add: (uploads) => start(uploads.map((upload) => enqueue(upload))),

    retry(id) {
      const isWanted = ({ item }: Job) =>
        id === undefined
          ? item.status === 'error'
          : item.id === id && isFinished(item) && item.status !== 'success';
      return start(
        [...jobs.values()].filter(isWanted).map(({ upload, item }) => enqueue(upload, item.id)),
      );
    },

    cancel(id) {
      for (const job of id === undefined ? jobs.values() : [jobs.get(id)]) {
        if (!job) continue;
        waiting.delete(job);
        update(job, { status: 'cancelled' });
        job.controller?.abort();
      }
      publish();
    },

    clearFinished() {
      for (const [id, { item }] of jobs) if (isFinished(item)) jobs.delete(id);
      publish();
    },

    getItems() {
      items ??= Array.from(jobs.values(), ({ item }) => item);
      return items;
    },

    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };

  // A file that waits, or is retried, would otherwise go under the next customer's token.
  client.onIdentityChange(() => {
    queue.cancel();
    queue.clearFinished();
  });
  return queue;
}
