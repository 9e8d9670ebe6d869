import { baseName } from '@stowage/api-client/rules';
import { useCdn, useToast } from '@stowage/react-core';
import type { Target } from '../actions/target';
import { useChange } from '../actions/use-change';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';

/** Moves rows into a folder. Without `publish`, it asks before anything private turns public. */
export function useMove() {
  const { files } = useCdn().client;
  const messages = useStorageMessages();
  const { setOverlay } = useBrowser();
  const toast = useToast();
  const follow = useChange();

  return async (target: Target, destination: string, publish = false): Promise<boolean> => {
    const { selection, count, entry } = target;
    const toastId = entry ? undefined : toast.show({ type: 'loading', title: messages.moving });
    const result = await files.bulk({ action: 'move', selection, destination, publish });
    if (!result.ok && result.error.code === 'would_publish') {
      if (toastId) toast.show({ id: toastId, type: 'info', title: result.error.message });
      setOverlay({ kind: 'publish', target, destination });
      return false;
    }
    const subject = messages.subject(count, entry?.name);
    return follow(result, {
      action: 'move',
      selection,
      toastId,
      success: messages.moved(subject, baseName(destination) || messages.home),
      failure: messages.moveFailed(subject),
      undoId: ({ undoId }) => undoId,
    });
  };
}
