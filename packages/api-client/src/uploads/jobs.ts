import type { CdnClient } from '../client';
import type { FileEntry } from '../files/entries';
import { type IfTaken, nameOfUpload, type Upload } from '../files/upload';
import type { CdnError } from '../result';
import { joinPath } from '../rules/paths';
import { isFinished, progressOf, type UploadItem, type UploadState } from './items';

export interface QueuedUpload extends Upload {
  /** Where `parent` is, so that the item's `folder` can start from the top. */
  parentPath?: string;
  /** Asked when `ifTaken: 'fail'` meets a taken path. Without an answer, the upload is cancelled. */
  onTaken?: () => Promise<Exclude<IfTaken, 'fail'> | undefined>;
}

/** A file or a folder that will not be sent, and why. */
export interface Refusal {
  folder: string;
  name: string;
  file?: Blob;
  error: CdnError;
}

interface Job {
  item: UploadItem;
  upload: QueuedUpload;
  path: string;
  controller?: AbortController;
  settle(item: UploadItem): void;
}

interface JobsOptions {
  concurrency: number;
  onChange(): void;
  onUploaded(file: FileEntry): void;
}

export type Jobs = ReturnType<typeof createJobs>;

/** The queue's list of files, which it sends a few at a time. */
export function createJobs(client: CdnClient, { concurrency, onChange, onUploaded }: JobsOptions) {
  const jobs = new Map<number, Job>();
  const waiting = new Set<Job>();
  /** The paths that are being uploaded to. Two files for one path go in the order that they came. */
  const running = new Set<string>();
  /** The jobs since the queue was last idle. */
  const round = new Map<number, Job>();
  let refused: readonly UploadItem[] = [];
  let unfinished = 0;
  let lastId = 0;

  function update(job: Job, state: UploadState & Partial<UploadItem>) {
    if (isFinished(job.item)) return;
    job.item = { ...job.item, ...state };
    if (job.item.status !== 'uploading') job.item.isWaiting = false;
    if (!isFinished(job.item)) return;
    unfinished--;
    job.settle(job.item);
    // Later, so that a listener that throws can't stall the queue.
    if (state.status === 'success') queueMicrotask(() => onUploaded(state.entry));
  }

  function startWaiting() {
    for (const job of waiting) {
      if (running.size >= concurrency) break;
      if (running.has(job.path)) continue;
      waiting.delete(job);
      void run(job);
    }
    onChange();
  }

  async function run(job: Job) {
    running.add(job.path);
    job.controller = new AbortController();
    update(job, { status: 'uploading' });
    const result = await client.files.upload(job.upload, {
      signal: job.controller.signal,
      onProgress({ loaded }) {
        update(job, { status: 'uploading', loaded });
        onChange();
      },
      onWaiting(isWaiting) {
        update(job, { status: 'uploading', isWaiting });
        onChange();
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
    if (!ifTaken) return cancel(job.item.id);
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
      const item: UploadItem = {
        id,
        name,
        folder,
        file,
        size: file.size,
        status: 'pending',
        loaded: 0,
      };
      const job: Job = { item, upload, path: joinPath(folder, name), settle };
      if (unfinished++ === 0) round.clear();
      round.set(id, job);
      jobs.set(id, job);
      waiting.add(job);
    });
  }

  function start(queued: Promise<UploadItem>[]): Promise<UploadItem[]> {
    startWaiting();
    return Promise.all(queued);
  }

  function cancel(id?: number) {
    for (const job of id === undefined ? jobs.values() : [jobs.get(id)]) {
      if (!job) continue;
      waiting.delete(job);
      update(job, { status: 'cancelled' });
      job.controller?.abort();
    }
    onChange();
  }

  return {
    add: (uploads: readonly QueuedUpload[]) => start(uploads.map((upload) => enqueue(upload))),
    cancel,

    refuse(refusals: readonly Refusal[]): UploadItem[] {
      const items = refusals.map(({ folder, name, file, error }): UploadItem => {
        const size = file?.size ?? 0;
        return {
          id: ++lastId,
          folder,
          name,
          file,
          size,
          loaded: 0,
          status: 'error',
          error,
          isRefused: true,
        };
      });
      refused = [...refused, ...items];
      onChange();
      return items;
    },

    retry(id?: number) {
      const isWanted = ({ item }: Job) =>
        id === undefined
          ? item.status === 'error'
          : item.id === id && isFinished(item) && item.status !== 'success';
      return start(
        [...jobs.values()].filter(isWanted).map(({ upload, item }) => enqueue(upload, item.id)),
      );
    },

    clearFinished() {
      refused = [];
      for (const [id, { item }] of jobs) {
        if (!isFinished(item)) continue;
        jobs.delete(id);
        round.delete(id);
      }
      onChange();
    },

    isRunning: () => unfinished > 0,
    items: () => [...refused, ...Array.from(jobs.values(), ({ item }) => item)],
    progress: (isHeldUp: boolean) => progressOf(round.values(), isHeldUp),
  };
}
