import type { UploadItem } from '@stowage/api-client';
import type { Cdn, Format, Toasts } from '@stowage/react-core';
import type { useStorageMessages } from '../messages';

/** Above this many files, one summary takes the place of a toast for each. */
const MAX_TOASTS = 3;

/** What uploads need of the provider. It outlives the component that started them. */
export interface UploadContext {
  cdn: Cdn;
  messages: ReturnType<typeof useStorageMessages>;
  format: Format;
  toast: Toasts;
}

/** Tells the user, and the host's `onError`, how these uploads ended. */
export function announce({ cdn, messages, toast }: UploadContext, items: readonly UploadItem[]) {
  if (!cdn.isCurrent()) return;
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
