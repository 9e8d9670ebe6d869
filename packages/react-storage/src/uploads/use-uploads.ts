import type {
  BatchOptions,
  FileEntry,
  UploadItem,
  UploadPrompts,
  UploadQueueState,
} from '@stowage/api-client';
import { useCdn, useFormat, useLatest } from '@stowage/react-core';
import { useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import { useStorageMessages } from '../messages/storage-messages';
import type { Source } from './source';
import { useAnnouncer } from './use-announcer';

/** A queue reports every few kilobytes, and reading it costs a pass over all its items. */
const REDRAW_INTERVAL = 100;

/** What a server draws, and so what hydration expects. */
const NO_UPLOADS: UploadQueueState = {
  items: [],
  progress: { isRunning: false, total: 0, finished: 0, fraction: 0, isWaiting: false },
  isPreparing: false,
};

type AddOptions = Pick<BatchOptions, 'folder' | 'onConflict'>;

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

export interface Uploads extends UploadQueueState, UploadActions {}

/** The provider's uploads. They go on when the calling component unmounts. */
export function useUploads(): Uploads {
  return { ...useUploadState(), ...useUploadActions() };
}

/** The queue's state, no more often than the eye can follow. */
export function useUploadState(): UploadQueueState {
  const { subscribe, getState } = useCdn().uploads;
  const subscribeSlowly = useCallback(
    (redraw: () => void) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const unsubscribe = subscribe(() => {
        timer ??= setTimeout(() => {
          timer = undefined;
          redraw();
        }, REDRAW_INTERVAL);
      });
      return () => {
        unsubscribe();
        clearTimeout(timer);
      };
    },
    [subscribe],
  );
  return useSyncExternalStore(subscribeSlowly, getState, () => NO_UPLOADS);
}

/** What the queue has to ask. */
export function useUploadPrompts(): UploadPrompts {
  const { subscribe, getPrompts } = useCdn().uploads;
  return useSyncExternalStore(subscribe, getPrompts, getPrompts);
}

/** The actions alone, for a component that need not render as the bytes travel. */
export function useUploadActions(): UploadActions {
  const { uploads } = useCdn();
  const { onSettled, onLeftOut } = useAnnouncer();
  const reasons = useReasons();
  return useMemo(
    () => ({
      add: (files, options) =>
        uploads.addBatch(files, { ...options, reasons, onSettled, onLeftOut }),
      async retry(id) {
        const items = await uploads.retry(id);
        onSettled(items);
        return items;
      },
      cancel: uploads.cancel,
      clear: uploads.clearFinished,
    }),
    [uploads, reasons, onSettled, onLeftOut],
  );
}

/** Uploads as the widgets do, which ask about taken names. The caller renders `Questions`. */
export function useAskingUpload(options: Pick<BatchOptions, 'accept' | 'onConflict'>) {
  const { addBatch } = useCdn().uploads;
  const { onSettled } = useAnnouncer();
  const reasons = useReasons();
  return (sources: readonly Source[], { path, uuid }: { path: string; uuid?: string }) =>
    void addBatch(sources, {
      ...options,
      folder: path,
      parent: uuid,
      asks: true,
      reasons,
      onSettled,
    });
}

function useReasons(): BatchOptions['reasons'] {
  const messages = useStorageMessages();
  const format = useFormat();
  return useMemo(
    () => ({
      typeNotAllowed: messages.typeNotAllowed,
      tooLarge: (maxBytes) => messages.fileTooLarge(format.bytes(maxBytes)),
      tooMany: messages.tooManyFiles,
      noRoom: messages.noRoom,
      unreadable: messages.unreadable,
      notLoaded: messages.uploaderUnavailable,
    }),
    [messages, format],
  );
}

/** Calls back with the entry of each upload that succeeds while the component is mounted. */
export function useUploadListener(onUpload: ((file: FileEntry) => void) | undefined): void {
  const { uploads } = useCdn();
  const latest = useLatest(onUpload);
  useEffect(() => uploads.onUploaded((file) => latest.current?.(file)), [uploads, latest]);
}
