import type { Upload, UploadItem } from '@stowage/api-client';
import { useCdn, useToast } from '@stowage/react-core';
import { refreshFiles } from '../listing/queries';
import { useStorageMessages } from '../messages';

/** Above this many files, one summary takes the place of a toast for each. */
const MAX_TOASTS = 3;

/** Queues files, and tells how they ended, even if the caller has unmounted by then. */
export function useStartUploads(): (uploads: readonly Upload[]) => Promise<void> {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const toast = useToast();

  function announce(items: readonly UploadItem[]) {
    const failed = items.filter((item) => item.status === 'error');
    const uploaded = items.filter((item) => item.status === 'success');
    const total = failed.length + uploaded.length;
    for (const { error } of failed) cdn.report(error);

    if (total <= MAX_TOASTS) {
      for (const { name } of uploaded)
        toast.show({ type: 'success', title: messages.uploaded(name) });
      for (const { name, error } of failed)
        toast.show({ type: 'error', title: messages.uploadFailed(name, error.message) });
    } else if (failed[0]) {
      toast.show({
        type: 'error',
        title: messages.uploadFailedMany(failed.length, total),
        description: failed[0].error.message,
      });
    } else {
      toast.show({ type: 'success', title: messages.uploadedMany(total) });
    }
  }

  return async (uploads) => {
    announce(await cdn.uploads.add(uploads));
    await refreshFiles(cdn);
  };
}
