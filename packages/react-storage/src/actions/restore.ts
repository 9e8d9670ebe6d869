import type { RestoreOptions, Result } from '@stowage/api-client';
import { onlyEntryOf, takesAllVersions } from '../model/target';
import type { RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';

export async function restore(
  context: RunContext,
  kit: Kit,
  options: RestoreOptions = {},
): Promise<void> {
  const { messages, supports } = kit;
  const entry = onlyEntryOf(context);
  const server = messages.serverError;
  const wordings = {
    file: {
      success: messages.fileRestored,
      failure: messages.restoreFileFailed,
      failures: { 409: messages.restoreFileTaken, server },
    },
    folder: {
      success: messages.folderRestored,
      failure: messages.restoreFolderFailed,
      failures: { 409: messages.restoreFolderTaken, server },
    },
    many: {
      loading: messages.restoring,
      success: messages.itemsRestored(context.count),
      failure: messages.restoreItemsFailed,
    },
  };
  const again = (label: string, more: RestoreOptions) => ({
    label,
    onClick: () => restore(context, kit, { ...options, ...more }),
  });

  await followChange(context, callRestore(context, options), {
    ...wordings[entry?.kind ?? 'many'],
    action: 'restore',
    detail({ name, remaining }) {
      if (name && name !== entry?.name) return { description: messages.restoredAs(name) };
      if (!remaining || entry?.kind === 'file') return {};
      const canGoOn = entry && !options.everything;
      return {
        description: messages.stillInTrash(remaining),
        action: canGoOn ? again(messages.restoreTheRest, { everything: true }) : undefined,
      };
    },
    remedy: ({ error }) =>
      error.code === 'path_taken' && supports('bulk') && !options.ifTaken
        ? again(messages.restoreAndKeepBoth, { ifTaken: 'keep-both' })
        : undefined,
  });
}

function callRestore(
  context: RunContext,
  options: RestoreOptions,
): Promise<Result<{ name?: string; remaining?: number }>> {
  const { files } = context.client;
  const entry = onlyEntryOf(context);
  if (!entry) return files.bulk({ action: 'restore', selection: context.selection, ...options });
  if (entry.kind === 'folder') return files.restoreFolder({ path: entry.path, ...options });
  return files.restore({ uuid: entry.uuid, all: takesAllVersions(context), ...options });
}
