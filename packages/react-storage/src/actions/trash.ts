import { onlyEntryOf, onlyNameOf } from '../model/target';
import type { RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';
import { undoerOf } from './undo';

/** Moves rows to the trash, and offers to undo that. */
export async function trash(context: RunContext, kit: Kit): Promise<void> {
  const { messages } = kit;
  const { client, selection } = context;
  const entry = onlyEntryOf(context);
  const name = onlyNameOf(context);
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

  const shown = context.browser.details;
  const isDone = await followChange(context, client.files.bulk({ action: 'trash', selection }), {
    ...wordings[entry?.kind ?? 'many'],
    action: 'trash',
    detail: () => ({ description: name }),
    undoOf: ({ undoId, count }) =>
      undoerOf(context, kit, undoId, messages.broughtBack(messages.subject(count, name))),
  });
  const { details, showDetails } = context.browser;
  if (isDone && (entry ? details?.path === entry.path : details === shown)) showDetails(undefined);
}
