import type { CdnClient } from './client';
import type { FileEntry } from './files/entries';
import { type IfTaken, nameOfUpload, type Upload } from './files/upload';
import type { CdnError } from './result';
import { joinPath } from './rules/paths';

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
  /** Whether it is waiting out a cut connection or a busy server. */
  isWaiting?: boolean;
};

export interface QueuedUpload extends Upload {
  /** Where `parent` is, so that the item's `folder` can start from the top. */
  parentPath?: string;
  /** Asked when `ifTaken: 'fail'` meets a taken path. Without an answer, the upload is cancelled. */
  onTaken?: () => Promise<Exclude<IfTaken, 'fail'> | undefined>;
}

export interface UploadQueue {
  /** Queues files, and resolves once each has succeeded, failed or been cancelled. */
  add(uploads: readonly QueuedUpload[]): Promise<UploadItem[]>;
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
  upload: QueuedUpload;
  path: string;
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
  /** The paths that are being uploaded to. Two files for one path go in the order that they came. */
  const running = new Set<string>();
  let lastId = 0;

  function publish() {
    items = undefined;
    for (const listener of listeners) listener();
  }

  function update(job: Job, state: UploadState & Partial<UploadItem>) {
    if (isFinished(job.item)) return;
    job.item = { ...job.item, ...state };
    if (job.item.status !== 'uploading') job.item.isWaiting = false;
    if (isFinished(job.item)) job.settle(job.item);
  }

  function startWaiting() {
    for (const job of waiting) {
      if (running.size >= concurrency) break;
      if (running.has(job.path)) continue;
      waiting.delete(job);
      void run(job);
    }
    publish();
  }

  async function run(job: Job) {
    running.add(job.path);
    job.controller = new AbortController();
    update(job, { status: 'uploading' });
    const result = await client.files.upload(job.upload, {
      signal: job.controller.signal,
      onProgress({ loaded }) {
        update(job, { status: 'uploading', loaded });
        publish();
      },
      onWaiting(isWaiting) {
        update(job, { status: 'uploading', isWaiting });
        publish();
      },
    });
    const { ifTaken, onTaken } = job.upload;
    if (result.ok) update(job, { status: 'success', entry: result.data, loaded: job.item.size });
    else if (result.error.code === 'path_taken' && ifTaken === 'fail' && onTaken) void ask(job);
    else update(job, { status: 'error', error: result.error });
    running.delete(job.path);
    startWaiting();
  }

  /** Others go ahead while a job waits for its answer. */
  async function ask(job: Job) {
    update(job, { status: 'pending', loaded: 0 });
    const ifTaken = await job.upload.onTaken?.().catch(() => undefined);
    if (isFinished(job.item)) return;
    if (!ifTaken) return queue.cancel(job.item.id);
    job.upload = { ...job.upload, ifTaken };
    waiting.add(job);
    startWaiting();
  }

  /** A retry keeps its id and its place in the list, but is a new job: the old one's end can't touch it. */
  function enqueue(upload: QueuedUpload, id = ++lastId): Promise<UploadItem> {
    return new Promise((settle) => {
      const { file, parentPath, folder: given = '/' } = upload;
      const folder = parentPath ? joinPath(parentPath, given) : given;
      const name = nameOfUpload(upload);
      const item: UploadItem = { id, name, folder, size: file.size, status: 'pending', loaded: 0 };
      const job: Job = { item, upload, path: joinPath(folder, name), settle };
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
