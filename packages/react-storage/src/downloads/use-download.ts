import type { FileEntry } from '@stowage/api-client';
import { useCdn, useCoreMessages, useToast, useTranslate } from '@stowage/react-core';
import { useStorageMessages } from '../messages/storage-messages';
import { onlyNameOf, type Target } from '../model/target';

/** Saves a version to the user's disk, with its progress in a toast. */
export function useDownload(): (file: FileEntry) => Promise<void> {
  const messages = useStorageMessages();
  const begin = useBeginning();

  return async ({ uuid, name }) => {
    const download = await begin(name, messages.downloading(name, 0));
    await download?.file(uuid);
  };
}

/** Hands a zip of some rows to the browser's own downloader, which streams it to disk. */
export function useDownloadZip(): (target: Target) => Promise<void> {
  const messages = useStorageMessages();
  const begin = useBeginning();

  return async (target) => {
    const name = onlyNameOf(target) ?? messages.items(target.count);
    const download = await begin(name, messages.preparingDownload(name));
    await download?.zip(target.selection);
  };
}

/** Shows a download's toast, and loads the code that does the rest. */
function useBeginning() {
  const cdn = useCdn();
  const { loadFailed } = useCoreMessages();
  const messages = useStorageMessages();
  const toast = useToast();
  const translate = useTranslate();

  return async (name: string, title: string) => {
    const id = toast.show({ type: 'loading', title });
    const code = await import('./downloading').catch(() => {
      toast.show({
        id,
        type: 'error',
        title: messages.downloadFailed(name),
        description: loadFailed,
      });
      return undefined;
    });
    return code?.startDownload({ cdn, translate, toast, id, name });
  };
}
