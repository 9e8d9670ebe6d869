import type { FileEntry } from '@stowage/api-client';
import { useCdn, useCoreMessages, useToast, useTranslate } from '@stowage/react-core';
import { useInteractionMessages } from '../messages/interaction-messages';

/** Saves a version to the user's disk, with its progress in a toast. */
export function useDownload(): (file: FileEntry) => Promise<void> {
  const setting = { cdn: useCdn(), toast: useToast(), translate: useTranslate() };
  const { loadFailed } = useCoreMessages();
  const { downloadFailed } = useInteractionMessages();

  return (file) =>
    import('./downloading').then(
      ({ downloadFile }) => downloadFile(setting, file),
      () => {
        const title = downloadFailed(file.name);
        setting.toast.show({ type: 'error', title, description: loadFailed });
      },
    );
}
