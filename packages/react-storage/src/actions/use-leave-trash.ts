import type { Result } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import type { Target } from './target';
import { ONE_ROW, useChange, type Wording } from './use-change';

type Action = 'restore' | 'purge';
type Subject = 'file' | 'folder' | 'many';

/** The two ways out of the trash: back, or gone for good. Each says whether it succeeded. */
export function useLeaveTrash(): (action: Action, target: Target) => Promise<boolean> {
  const { files } = useCdn().client;
  const messages = useStorageMessages();
  const { scope } = useBrowser();
  const follow = useChange();
  const server = messages.serverError;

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

  function call(action: Action, { entry, selection }: Target): Promise<Result<unknown>> {
    if (!entry) return files.bulk({ action, selection });
    if (entry.kind === 'folder') return files[`${action}Folder`](entry.path, ONE_ROW);
    return files[action]({ uuid: entry.uuid, all: scope.stacked }, ONE_ROW);
  }

  return (action, target) => {
    const { selection, count, entry } = target;
    const wording = wordings(count)[action][entry?.kind ?? 'many'];
    return follow(call(action, target), { ...wording, action, selection });
  };
}
