import type { RestoreOptions, Result } from '@stowage/api-client';
import { useCdn, useFeature } from '@stowage/react-core';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import type { Target } from './target';
import { useChange, type Wording } from './use-change';

type Action = 'restore' | 'purge';
type Restored = { name?: string; remaining?: number };
type Subject = 'file' | 'folder' | 'many';

/** The two ways out of the trash: back, or gone for good. Each says whether it succeeded. */
export function useLeaveTrash() {
  const { files } = useCdn().client;
  const messages = useStorageMessages();
  const { scope } = useBrowser();
  const { follow } = useChange();
  const server = messages.serverError;
  const canKeepBoth = useFeature('bulk');

  function wordings(count: number): Record<Action, Record<Subject, Wording<unknown>>> {
    return {
      restore: {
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
          success: messages.itemsRestored(count),
          failure: messages.restoreItemsFailed,
        },
      },
      purge: {
        file: {
          success: messages.filePurged,
          failure: messages.purgeFileFailed,
          failures: { 404: messages.fileNotInTrash, server },
        },
        folder: {
          success: messages.folderPurged,
          failure: messages.purgeFolderFailed,
          failures: { 404: messages.folderNotInTrash, server },
        },
        many: { success: messages.itemsPurged(count), failure: messages.purgeItemsFailed },
      },
    };
  }

  function purge(target: Target): Promise<boolean> {
    const { selection, count, entry } = target;
    const call: Promise<Result<unknown>> = !entry
      ? files.bulk({ action: 'purge', selection })
      : entry.kind === 'folder'
        ? files.purgeFolder(entry.path)
        : files.purge({ uuid: entry.uuid, all: scope.stacked });
    return follow(call, {
      ...wordings(count).purge[entry?.kind ?? 'many'],
      action: 'purge',
      selection,
    });
  }

  function callRestore(
    { entry, selection }: Target,
    options: RestoreOptions,
  ): Promise<Result<Restored>> {
    if (!entry) return files.bulk({ action: 'restore', selection, ...options });
    if (entry.kind === 'folder') return files.restoreFolder({ path: entry.path, ...options });
    return files.restore({ uuid: entry.uuid, all: scope.stacked, ...options });
  }

  function restore(target: Target, options: RestoreOptions = {}): Promise<boolean> {
    const { selection, count, entry } = target;
    const again = (label: string, more: RestoreOptions) => ({
      label,
      onClick: () => restore(target, { ...options, ...more }),
    });
    return follow(callRestore(target, options), {
      ...wordings(count).restore[entry?.kind ?? 'many'],
      action: 'restore',
      selection,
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
        error.code === 'path_taken' && canKeepBoth && !options.ifTaken
          ? again(messages.restoreAndKeepBoth, { ifTaken: 'keep-both' })
          : undefined,
    });
  }

  return { restore, purge };
}
