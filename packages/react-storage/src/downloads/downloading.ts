import type { FileEntry } from '@stowage/api-client';
import type { Cdn, Toasts, Translate } from '@stowage/react-core';
import { saveBlob } from '@stowage/react-core/browser';
import { lazyMessages } from '../messages/lazy-messages';
import { onlyNameOf, type Target } from '../model/target';
import { handOver } from './hand-over';

/** A larger file goes to the browser's own downloader, which doesn't hold it in memory. */
const MAX_IN_MEMORY = 100 * 1024 * 1024;

interface Setting {
  cdn: Cdn;
  toast: Toasts;
  translate: Translate;
}

/** Hands a zip of some rows to the browser's own downloader, which streams it to disk. */
export async function downloadZip({ cdn, toast, translate }: Setting, target: Target) {
  const messages = translate('storage', lazyMessages);
  const name = onlyNameOf(target) ?? messages.items(target.count);
  const id = toast.show({ type: 'loading', title: messages.preparingDownload(name) });
  await handOver({ cdn, messages, toast, id, name }, await cdn.client.files.zip(target.selection));
}

export async function downloadFile(
  { cdn, toast, translate }: Setting,
  { uuid, name }: FileEntry,
): Promise<void> {
  const messages = translate('storage', lazyMessages);
  const id = toast.show({ type: 'loading', title: messages.downloading(name, 0) });
  const { files } = cdn.client;

  // Looked up again, since the listed entry may be older than its bytes.
  const found = await files.get({ uuid });
  if (!found.ok) return toast.fail(messages.downloadFailed(name), found, id);
  const file = found.data as FileEntry;
  if (file.size > MAX_IN_MEMORY) {
    return handOver({ cdn, messages, toast, id, name }, await files.downloadLink(file));
  }

  const controller = new AbortController();
  let shown = 0;
  const result = await files.download(file, {
    signal: controller.signal,
    onProgress({ loaded, total }) {
      if (!cdn.isSameIdentity()) return controller.abort();
      const percent = Math.floor((100 * loaded) / total);
      if (percent > shown)
        toast.show({ id, type: 'loading', title: messages.downloading(name, percent) });
      shown = percent;
    },
  });

  if (!cdn.isSameIdentity()) toast.show({ id, type: 'info', title: messages.downloadCancelled });
  else if (!result.ok) toast.fail(messages.downloadFailed(name), result, id);
  else {
    saveBlob(result.data, name);
    toast.show({ id, type: 'success', title: messages.downloaded(name) });
  }
}
