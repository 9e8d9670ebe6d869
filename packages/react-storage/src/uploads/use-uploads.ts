import type { FileEntry, UploadItem } from '@stowage/api-client';
import { useCdn, useLatest } from '@stowage/react-core';
import { useEffect, useSyncExternalStore } from 'react';
import { type UploadProgress, viewOf } from './queue-view';
import { useStartUploads } from './use-start-uploads';

export interface Uploads {
  items: readonly UploadItem[];
  progress: UploadProgress;
  add(files: Iterable<File>, options?: { folder?: string }): Promise<unknown>;
  cancel(id?: number): void;
  clear(): void;
}

/** The provider's uploads. They go on when the calling component unmounts. */
export function useUploads(): Uploads {
  const { uploads } = useCdn();
  const { subscribe, getSnapshot, clearFinished } = viewOf(uploads);
  const start = useStartUploads();
  return {
    ...useSyncExternalStore(subscribe, getSnapshot, getSnapshot),
    add: (files, options) => start(Array.from(files, (file) => ({ file, ...options }))),
    cancel: uploads.cancel,
    clear: clearFinished,
  };
}

export function useUploadItems(): readonly UploadItem[] {
  return useUploads().items;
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
