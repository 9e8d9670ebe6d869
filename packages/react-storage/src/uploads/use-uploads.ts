import type { FileEntry, UploadItem } from '@stowage/api-client';
import { useCdn, useFormat, useLatest, useToast } from '@stowage/react-core';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useStorageMessages } from '../messages';
import type { Source } from './arrivals';
import { type UploadProgress, viewOf } from './queue-view';
import type { AddOptions } from './run-uploads';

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
  /** Whether a folder is being read, whose files are not among the items yet. */
  isPreparing: boolean;
}

/** The provider's uploads. They go on when the calling component unmounts. */
export function useUploads(): Uploads {
  const { subscribe, getSnapshot } = viewOf(useCdn().uploads);
  return { ...useSyncExternalStore(subscribe, getSnapshot, getSnapshot), ...useUploadActions() };
}

/** The actions alone, for a component that need not render as the bytes travel. */
export function useUploadActions(): UploadActions {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const format = useFormat();
  const toast = useToast();

  return useMemo(() => {
    const context = { cdn, messages, format, toast };
    return {
      async add(files, options = {}) {
        // Copied at once, since a file input's list empties when the input is reset.
        const sources = [...files];
        return (await import('./run-uploads')).addUploads(context, sources, options);
      },
      retry: async (id) => (await import('./run-uploads')).retryUploads(context, id),
      cancel: cdn.uploads.cancel,
      clear: viewOf(cdn.uploads).clearFinished,
    };
  }, [cdn, messages, format, toast]);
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
