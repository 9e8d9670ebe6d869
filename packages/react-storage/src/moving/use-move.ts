import { baseName } from '@stowage/api-client/rules';
import { useCdn, useFeature, useToast } from '@stowage/react-core';
import type { Target } from '../actions/target';
import { useChange } from '../actions/use-change';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';

export interface Destination {
  path: string;
  uuid?: string;
}

/** Moves rows into a folder. Without `publish`, it asks before anything private turns public. */
export function useMove() {
  const { files } = useCdn().client;
  const messages = useStorageMessages();
  const { setOverlay } = useBrowser();
  const toast = useToast();
  const hasUuids = useFeature('parent');
  const { follow, wait } = useChange();

  /** A crumb has only a path. Naming its folder by uuid keeps a move from making that path anew. */
  async function call({ selection }: Target, { path, uuid }: Destination, publish: boolean) {
    if (!hasUuids) return files.bulk({ action: 'move', selection, destination: path, publish });
    const found = uuid ? undefined : await files.get({ path });
    if (found?.ok === false) return found;
    const parent = uuid ?? found?.data.uuid;
    return files.bulk({ action: 'move', selection, parent, destination: '', publish });
  }

  async function move(target: Target, destination: Destination, publish = false): Promise<boolean> {
    const { selection, count, entry } = target;
    const folder = baseName(destination.path) || messages.home;
    const loading = entry ? undefined : messages.moving;
    const { result, id: toastId } = await wait(call(target, destination, publish), loading);

    if (!result.ok && result.error.code === 'would_publish') {
      if (toastId) toast.show({ id: toastId, type: 'info', title: result.error.message });
      setOverlay({
        kind: 'publish',
        warning: messages.moveAndPublishWarning(folder),
        submitLabel: messages.moveAndPublish,
        onSubmit: () => move(target, destination, true),
      });
      return false;
    }

    const subject = messages.subject(result.ok ? result.data.count : count, entry?.name);
    return follow(result, {
      action: 'move',
      selection,
      toastId,
      success: messages.moved(subject, folder),
      failure: messages.moveFailed(subject),
      undoable: ({ undoId }) => ({ undoId, undone: messages.movedBack(subject) }),
    });
  }

  return move;
}
