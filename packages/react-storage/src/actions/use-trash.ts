import { useCdn } from '@stowage/react-core';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import type { Target } from './target';
import { useChange } from './use-change';

/** Moves rows to the trash, and offers to undo that. */
export function useTrash(): (target: Target) => Promise<void> {
  const { files } = useCdn().client;
  const messages = useStorageMessages();
  const { setDetails } = useBrowser();
  const { follow } = useChange();

  const wordings = {
    file: { success: messages.fileDeleted, failure: messages.deleteFileFailed },
    folder: {
      success: messages.folderDeleted,
      failure: messages.deleteFolderFailed,
      failures: { 404: messages.folderNotFound, server: messages.serverError },
    },
    many: {
      loading: messages.deleting,
      success: ({ count }: { count: number }) => messages.itemsDeleted(count),
      failure: messages.deleteItemsFailed,
    },
  };

  return async ({ selection, entry }) => {
    const isDone = await follow(files.bulk({ action: 'trash', selection }), {
      ...wordings[entry?.kind ?? 'many'],
      action: 'trash',
      selection,
      detail: () => ({ description: entry?.name }),
      undoable: (done) => ({
        undoId: done.undoId,
        undone: messages.broughtBack(messages.subject(done.count, entry?.name)),
      }),
    });
    if (isDone) setDetails((shown) => (entry && shown?.path !== entry.path ? shown : undefined));
  };
}
