import {
  type BatchOptions,
  type CdnClient,
  createUploadQueue,
  isFinished,
  type UploadItem,
} from '@stowage/api-client';

export type DraftUploads = ReturnType<typeof createDraftUploads>;

/** A field's own upload queue, so that a file browser beside it neither shows nor clears its files. */
export function createDraftUploads(
  client: CdnClient,
  onItems: (items: readonly UploadItem[]) => void,
) {
  const queue = createUploadQueue(client);
  let wanted = new Set<Blob | undefined>();

  const unsubscribe = queue.subscribe(() => onItems(queue.getItems()));

  return {
    /**
     * Sends those of these files that it has not seen, and stops any other. Call it after `onItems`
     * too: a file that is removed while the limits are being fetched has no item to stop yet.
     */
    send(files: File[], options: BatchOptions) {
      const added = files.filter((file) => !wanted.has(file));
      wanted = new Set(files);
      for (const item of queue.getItems()) {
        if (!isFinished(item) && !wanted.has(item.file)) queue.cancel(item.id);
      }
      if (added.length === 0) return;
      void queue.addBatch(added, {
        ...options,
        onConflict: 'keep-both',
        // Each was chosen by itself, and the list shows it.
        onLeftOut: ({ onAnswer }) => onAnswer(true),
      });
    },
    retry: queue.retry,
    stop() {
      unsubscribe();
      queue.cancel();
      queue.clearFinished();
    },
  };
}
