import type { RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';
import { askingToPublish } from './publishing';

/** The function that takes a delete or a move back, if the server can. `undone` says what it did. */
export function undoerOf(context: RunContext, kit: Kit, undoId: number | null, undone: string) {
  if (undoId === null) return undefined;
  const { messages } = kit;
  const words = {
    loading: messages.undoing,
    warning: messages.undoAndPublishWarning,
    confirmLabel: messages.undoAndPublish,
  };

  return async () => {
    const answer = await askingToPublish(context, kit, words, (publish) =>
      context.client.files.undo(undoId, { publish }),
    );
    if (!answer) return;
    await followChange(context, answer.result, {
      action: 'undo',
      toastId: answer.id,
      success: messages.undone,
      detail: () => ({ description: undone }),
      failure: messages.undoFailed,
    });
  };
}
