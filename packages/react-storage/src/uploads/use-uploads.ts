import type { FileEntry, UploadItem } from '@stowage/api-client';
import { useCdn, useFormat, useLatest, usePreload, useToast } from '@stowage/react-core';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useStorageMessages } from '../messages/storage-messages';
import type { UploadContext } from './announce';
import type { Source } from './arrivals';
import type { AddOptions, BatchOptions } from './batch-options';
import { promptsOf } from './prompts';
import { type UploadProgress, viewOf } from './queue-view';
import { failed, refuse } from './refusals';
import { useReason } from './use-reason';

const loadRunner = () => import('./run-uploads');

interface UploadActions {
  /** Uploads files and folders, with toasts. Resolves once each has ended, one way or another. */
  add(files: Iterable<Source>, options?: AddOptions): Promise<UploadItem[]>;
  /** Stops one upload or, without an id, all of them. */
  cancel(id?: number): void;
  /** Starts a failed or cancelled upload again or, without an id, every failed one. */
  retry(id?: number): Promise<UploadItem[]>;
  /** Takes finished uploads off the list. */
  clear(): void;
}

export interface Uploads extends UploadActions {
  /** Files that were refused without being sent, and then the rest in the order they were added. */
  items: readonly UploadItem[];
  progress: UploadProgress;
  /** Whether files are being read or checked, which are not among the items yet. */
  isPreparing: boolean;
}

/** The provider's uploads. They go on when the calling component unmounts. */
export function useUploads(): Uploads {
  const { subscribe, getSnapshot } = viewOf(useCdn().uploads);
  return { ...useSyncExternalStore(subscribe, getSnapshot, getSnapshot), ...useUploadActions() };
}

/** The actions alone, for a component that need not render as the bytes travel. */
export function useUploadActions(): UploadActions {
  const context = useUploadContext();
  return useMemo(
    () => ({
      add: (files, options = {}) => add(context, files, options),
      retry: async (id) => (await loadRunner()).retryUploads(context, id),
      cancel: context.cdn.uploads.cancel,
      clear: viewOf(context.cdn.uploads).clearFinished,
    }),
    [context],
  );
}

/** Uploads as the widgets do, which ask about taken names. The caller renders `Questions`. */
export function useAskingUpload(options: Pick<BatchOptions, 'accept' | 'onConflict'>) {
  const context = useUploadContext();
  const prompts = promptsOf(context.cdn.uploads);
  return (sources: readonly Source[], { path, uuid }: { path: string; uuid?: string }) =>
    void add(context, sources, { ...options, folder: path, parent: uuid, prompts });
}

function useUploadContext(): UploadContext {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const format = useFormat();
  const toast = useToast();
  const reasonFor = useReason();
  // So that it is there for an upload that begins while the connection is cut.
  usePreload(loadRunner);
  return useMemo(
    () => ({ cdn, messages, format, toast, reasonFor }),
    [cdn, messages, format, toast, reasonFor],
  );
}

async function add(context: UploadContext, files: Iterable<Source>, options: BatchOptions) {
  // Copied at once, since a file input's list empties when the input is reset.
  const sources = [...files];
  const runner = await loadRunner().catch(() => undefined);
  if (runner) return runner.addUploads(context, sources, options);

  const { folder = '/' } = options;
  const error = { code: 'network', message: context.messages.uploaderUnavailable } as const;
  return refuse(
    context,
    sources.map(({ name }) => failed({ folder, name }, error)),
  );
}

/** Calls back with the entry of each upload that succeeds while the component is mounted. */
export function useUploadListener(onUpload: ((file: FileEntry) => void) | undefined): void {
  const { uploads } = useCdn();
  const latest = useLatest(onUpload);
  useEffect(
    () =>
      viewOf(uploads).subscribe((uploaded) => {
        for (const file of uploaded) latest.current?.(file);
      }),
    [uploads, latest],
  );
}
