import type { CdnClient } from '../client';
import type { FileEntry } from '../files/entries';
import type { UploadSource } from './arrivals';
import type { Batch, Stage } from './batch';
import type { BatchOptions } from './batch-options';
import type { UploadItem, UploadProgress } from './items';
import { createJobs, type QueuedUpload } from './jobs';
import { createPrompts, type UploadPrompts } from './prompts';

export interface UploadQueueState {
  /** Files that were refused without being sent, and then the rest in the order they were added. */
  items: readonly UploadItem[];
  progress: UploadProgress;
  /** Whether files are being read or checked, which are not among the items yet. */
  isPreparing: boolean;
}

export interface UploadQueue {
  /** Queues files as they are, and resolves once each has succeeded, failed or been cancelled. */
  add(uploads: readonly QueuedUpload[]): Promise<UploadItem[]>;
  /**
   * Takes what a user has chosen or dropped: reads its folders, leaves out their secrets, settles
   * taken names, refuses what is past a limit, and queues the rest. Resolves as `add` does.
   */
  addBatch(sources: Iterable<UploadSource>, options: BatchOptions): Promise<UploadItem[]>;
  /** Stops one upload or, without an id, all of them, also those that are not yet among the items. */
  cancel(id?: number): void;
  /** Queues a failed or cancelled upload again or, without an id, all failed ones. Resolves as `add` does. */
  retry(id?: number): Promise<UploadItem[]>;
  /** Takes finished uploads off the list. */
  clearFinished(): void;
  /** Whether anything is being read, asked about or sent. */
  isBusy(): boolean;
  /** The same object until something changes, as `useSyncExternalStore` needs. */
  getState(): UploadQueueState;
  /** Short for `getState().items`. */
  getItems(): readonly UploadItem[];
  /** The same object until a prompt or an asker comes or goes. */
  getPrompts(): UploadPrompts;
  /** Says that a view can show questions. Returns a function that takes this back. */
  addAsker(id: string): () => void;
  /** Listens for any change. Returns a function that stops listening. */
  subscribe(listener: () => void): () => void;
  /** Listens for each upload that succeeds. Returns a function that stops listening. */
  onUploaded(listener: (file: FileEntry) => void): () => void;
}

interface UploadQueueOptions {
  /** How many files travel at a time. 3 by default. */
  concurrency?: number;
  /** Once this says false, a batch that is not yet queued is dropped. */
  isCurrent?(): boolean;
}

export const loadBatches = () => import('./batch');

/**
 * The one owner of an upload, from the drop through any question to the result. It belongs to no
 * view, so closing one doesn't stop it.
 */
export function createUploadQueue(
  client: CdnClient,
  { concurrency = 3, isCurrent = () => true }: UploadQueueOptions = {},
): UploadQueue {
  const changes = createEmitter<void>();
  const uploaded = createEmitter<FileEntry>();
  const jobs = createJobs(client, { concurrency, onChange, onUploaded: uploaded.emit });
  const prompts = createPrompts(changes.emit);
  const batches = new Map<AbortController, Stage>();
  let state: UploadQueueState | undefined;
  let identityChanges = 0;

  function onChange() {
    state = undefined;
    changes.emit();
  }

  function getState(): UploadQueueState {
    const isAnyAt = (stage: Stage) => [...batches.values()].includes(stage);
    state ??= {
      items: jobs.items(),
      progress: jobs.progress(isAnyAt('held-up')),
      isPreparing: isAnyAt('preparing') || isAnyAt('held-up'),
    };
    return state;
  }

  const begin: Batch['begin'] = (run) => {
    const controller = new AbortController();
    const begunAt = identityChanges;
    function setStage(stage: Stage) {
      if (batches.has(controller)) batches.set(controller, stage);
      onChange();
    }
    batches.set(controller, 'preparing');
    onChange();
    return run({
      ...{ client, jobs, prompts, begin, setStage },
      signal: controller.signal,
      isCurrent: () => identityChanges === begunAt && isCurrent(),
    }).finally(() => {
      batches.delete(controller);
      onChange();
    });
  };

  function addBatch(given: Iterable<UploadSource>, options: BatchOptions) {
    // Copied at once, since a file input's list empties when the input is reset.
    const sources = [...given];
    return begin(async (batch) => {
      const code = await loadBatches().catch(() => undefined);
      if (code) return code.uploadSources(batch, sources, options);

      const { folder = '/', reasons, onSettled } = options;
      const error = { code: 'network', message: reasons.notLoaded } as const;
      const refused = jobs.refuse(
        sources.map((source) => {
          return { folder, name: source.name, file: 'size' in source ? source : undefined, error };
        }),
      );
      onSettled?.(refused);
      return refused;
    });
  }

  function cancel(id?: number) {
    if (id === undefined) {
      for (const controller of batches.keys()) controller.abort();
      batches.clear();
      prompts.answerAll();
    }
    jobs.cancel(id);
  }

  // A file that waits, or is retried, would otherwise go under the next customer's token.
  client.onIdentityChange(() => {
    identityChanges++;
    cancel();
    jobs.clearFinished();
    for (const { onAnswer } of prompts.get().offers) onAnswer(false);
  });

  return {
    add: jobs.add,
    addBatch,
    cancel,
    retry: jobs.retry,
    clearFinished: jobs.clearFinished,
    isBusy: () => batches.size > 0 || jobs.isRunning(),
    getState,
    getItems: () => getState().items,
    getPrompts: prompts.get,
    addAsker: (id) => prompts.put('askers', id),
    subscribe: changes.listen,
    onUploaded: uploaded.listen,
  };
}

function createEmitter<Value>() {
  const listeners = new Set<(value: Value) => void>();
  return {
    emit(value: Value) {
      for (const listener of listeners) listener(value);
    },
    listen(listener: (value: Value) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
