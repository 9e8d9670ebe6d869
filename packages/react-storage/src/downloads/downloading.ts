import type { FileEntry, Selection } from '@stowage/api-client';
import { saveBlob, type Translate } from '@stowage/react-core';
import { lazyMessages } from '../messages/lazy-messages';
import { type Download, handOver } from './hand-over';

/** A larger file goes to the browser's own downloader, which doesn't hold it in memory. */
const MAX_IN_MEMORY = 100 * 1024 * 1024;

export function startDownload({
  translate,
  ...rest
}: Omit<Download, 'messages'> & { translate: Translate }) {
  const download = { ...rest, messages: translate('storage', lazyMessages) };
  return {
    file: (uuid: string) => downloadFile(download, uuid),
    zip: async (selection: Selection) =>
      handOver(download, await download.cdn.client.files.zip(selection)),
  };
}

async function downloadFile(download: Download, uuid: string): Promise<void> {
  const { cdn, messages, toast, id, name } = download;
  const { files } = cdn.client;

  // Looked up again, since the listed entry may be older than its bytes.
  const found = await files.get({ uuid });
  if (!found.ok) return toast.fail(messages.downloadFailed(name), found, id);
  const file = found.data as FileEntry;
  if (file.size > MAX_IN_MEMORY) {
    return handOver(download, await files.downloadLink(file));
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
