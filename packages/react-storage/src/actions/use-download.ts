import { downloadUrl, type FileEntry } from '@stowage/api-client';
import { saveBlob, saveUrl, useCdn, useToast } from '@stowage/react-core';
import { useStorageMessages } from '../messages';
import type { Target } from './target';

/** A larger file goes to the browser's own downloader, which doesn't hold it in memory. */
const MAX_IN_MEMORY = 100 * 1024 * 1024;

/** Saves a version to the user's disk, with its progress in a toast. */
export function useDownload(): (file: FileEntry) => Promise<void> {
  const { client } = useCdn();
  const messages = useStorageMessages();
  const toast = useToast();

  return async ({ uuid, name }) => {
    const id = toast.show({ type: 'loading', title: messages.downloading(name, 0) });

    // Looked up again, since the listed URL may be older than its signature or its bytes.
    const found = await client.files.get({ uuid });
    if (!found.ok) return toast.fail(messages.downloadFailed(name), found, id);
    const file = found.data as FileEntry;

    const url = downloadUrl(file);
    if (url && file.size > MAX_IN_MEMORY) {
      saveUrl(url, name);
      toast.show({ id, type: 'info', title: messages.downloadHandedOver(name) });
      return;
    }

    let shown = 0;
    const result = await client.files.download(file, {
      onProgress({ loaded, total }) {
        const percent = Math.floor((100 * loaded) / total);
        if (percent > shown)
          toast.show({ id, type: 'loading', title: messages.downloading(name, percent) });
        shown = percent;
      },
    });
    if (!result.ok) return toast.fail(messages.downloadFailed(name), result, id);

    saveBlob(result.data, name);
    toast.show({ id, type: 'success', title: messages.downloaded(name) });
  };
}

/** Hands a zip of some rows to the browser's own downloader, which streams it to disk. */
export function useDownloadZip(): (target: Target) => Promise<void> {
  const { client } = useCdn();
  const messages = useStorageMessages();
  const toast = useToast();

  return async ({ selection, count, entry }) => {
    const name = entry?.name ?? messages.items(count);
    const result = await client.files.zip(selection);
    if (!result.ok) return toast.fail(messages.downloadFailed(name), result);
    saveUrl(result.data);
    toast.show({ type: 'info', title: messages.downloadHandedOver(name) });
  };
}
