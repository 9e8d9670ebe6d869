import type {
  BatchOptions,
  UploadItem,
  UploadPrompts,
  UploadQueueState,
} from '@stowage/api-client';
import {
  useCdn,
  useCoreMessages,
  useErrorText,
  useFormat,
  usePreload,
  useToast,
  useTranslate,
} from '@stowage/react-core';
import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { createAnnouncer, preloadUploads } from './announcer';
import type { Source } from './source';

/** A queue reports every few kilobytes, and reading it costs a pass over all its items. */
const REDRAW_INTERVAL = 100;

/** What a server draws, and so what hydration expects. */
const NO_UPLOADS: UploadQueueState = {
  items: [],
  progress: { isRunning: false, total: 0, finished: 0, fraction: 0, isWaiting: false },
  isPreparing: false,
};

type AddOptions = Pick<BatchOptions, 'folder' | 'onConflict'>;

export interface UploadActions {
  /** Uploads files and folders, with toasts. Resolves once each has ended, one way or another. */
  add(files: Iterable<Source>, options?: AddOptions): Promise<UploadItem[]>;
  /** Stops one upload or, without an id, all of them. */
  cancel(id?: number): void;
  /** Starts a failed or cancelled upload again or, without an id, every failed one. */
  retry(id?: number): Promise<UploadItem[]>;
  /** Takes finished uploads off the list. */
  clear(): void;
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
  const cdn = useCdn();
  const toast = useToast();
  const translate = useTranslate();
  const errorText = useErrorText();
  const format = useFormat();
  const core = useCoreMessages();
  usePreload(preloadUploads);

  return useMemo(() => {
    const { uploads } = cdn;
    const announcer = createAnnouncer({ cdn, toast, translate, errorText, format, core });
    return {
      add: (files, options) => uploads.addBatch(files, { ...options, ...announcer }),
      async retry(id) {
        const items = await uploads.retry(id);
        announcer.onSettled(items);
        return items;
      },
      cancel: uploads.cancel,
      clear: uploads.clearFinished,
    };
  }, [cdn, toast, translate, errorText, format, core]);
}
