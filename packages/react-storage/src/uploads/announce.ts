import type { CdnError, LeftOutOffer, UploadItem } from '@stowage/api-client';
import { baseName } from '@stowage/api-client/rules';
import type { Toasts, Translate } from '@stowage/react-core';
import { lazyMessages } from '../messages/lazy-messages';
import { reasonOf } from './failures';
import { storedNameOf } from './stored-name';

/** Above this many files, one summary takes the place of a toast for each. */
const MAX_TOASTS = 3;

export interface Toasting {
  toast: Toasts;
  translate: Translate;
  errorText(error: CdnError): string;
}

/** Tells the user how these uploads ended. */
export function announce({ toast, translate, errorText }: Toasting, items: readonly UploadItem[]) {
  const messages = translate('storage', lazyMessages);
  const reasonFor = (error: CdnError) => reasonOf(error, messages, errorText);
  const failed = items.filter((item) => item.status === 'error');
  const uploaded = items.filter((item) => item.status === 'success');
  const total = failed.length + uploaded.length;

  if (total <= MAX_TOASTS) {
    for (const item of uploaded) {
      const { version, status } = item.entry;
      let description: string | undefined;
      if (isRenamed(item)) description = messages.uploadedBeside(item.name);
      else if (version > 1) description = messages.uploadedAsVersion(version);
      if (status === 'pending') description = `${description ?? ''} ${messages.pendingHint}`.trim();
      toast.show({ type: 'success', title: messages.uploaded(storedNameOf(item)), description });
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
      uploaded.some(({ entry }) => entry.status === 'pending') && messages.uploadsAreReviewed,
    ];
    const description = notes.filter(Boolean).join(' ') || undefined;
    toast.show({ type: 'success', title: messages.uploadedMany(total), description });
  }
}

export function offerLeftOut({ toast, translate }: Toasting, { paths, onAnswer }: LeftOutOffer) {
  const messages = translate('storage', lazyMessages);
  toast.show({
    type: 'info',
    title: messages.leftOut(paths.length),
    description: [...new Set(paths.map(baseName))].slice(0, 10).join(', '),
    action: { label: messages.uploadLeftOut, onClick: () => onAnswer(true) },
  });
}

function isRenamed(item: UploadItem): boolean {
  return storedNameOf(item) !== item.name.normalize('NFC');
}
