import type { CdnError, UploadItem } from '@stowage/api-client';
import type { Cdn, Format, Toasts } from '@stowage/react-core';
import type { useStorageMessages } from '../messages/storage-messages';

/** Above this many files, one summary takes the place of a toast for each. */
const MAX_TOASTS = 3;

/** What uploads need of the provider. It outlives the component that started them. */
export interface UploadContext {
  cdn: Cdn;
  messages: ReturnType<typeof useStorageMessages>;
  format: Format;
  toast: Toasts;
  reasonFor(error: CdnError): string;
}

/** Tells the user, and the host's `onError`, how these uploads ended. */
export function announce(context: UploadContext, items: readonly UploadItem[]) {
  const { cdn, messages, toast, reasonFor } = context;
  if (!cdn.isCurrent()) return;
  const failed = items.filter((item) => item.status === 'error');
  const uploaded = items.filter((item) => item.status === 'success');
  const total = failed.length + uploaded.length;
  for (const { error } of failed) cdn.report(error);

  if (total <= MAX_TOASTS) {
    for (const item of uploaded) {
      const { name, version } = item.entry;
      let description: string | undefined;
      if (isRenamed(item)) description = messages.uploadedBeside(item.name);
      else if (version > 1) description = messages.uploadedAsVersion(version);
      toast.show({ type: 'success', title: messages.uploaded(name), description });
    }
    for (const { name, error } of failed)
      toast.show({ type: 'error', title: messages.uploadFailed(name, reasonFor(error)) });
  } else if (failed[0]) {
    toast.show({
      type: 'error',
      title: messages.uploadFailedMany(failed.length, total),
      description: reasonFor(failed[0].error),
    });
  } else {
    const renamed = uploaded.filter(isRenamed).length;
    const versions = uploaded.filter(({ entry }) => entry.version > 1).length;
    const notes = [
      versions > 0 && messages.newVersionsMade(versions),
      renamed > 0 && messages.otherNamesTaken(renamed),
    ];
    const description = notes.filter(Boolean).join(' ') || undefined;
    toast.show({ type: 'success', title: messages.uploadedMany(total), description });
  }
}

function isRenamed({ name, entry }: UploadItem & { status: 'success' }): boolean {
  return entry.name !== name.normalize('NFC');
}
