import { type Language, useMessages } from '@stowage/react-core';
import { intakeMessages } from './intake-messages';
import { storageMessages } from './storage-messages';

export const itemsIn =
  ({ plural }: Language) =>
  (count: number) =>
    plural(count, { one: '# item', other: '# items' });

/** The first paint's strings, and those of selecting, dragging and starting a transfer. */
export const interactionMessages = (language: Language, items = itemsIn(language)) => ({
  ...storageMessages(),
  ...intakeMessages,

  items,
  selectedItems: (count: number) => `${items(count)} selected`,
  selectFailed: 'Failed to select those rows',
  rangeTooLong: (limit: number) => `A range can have at most ${items(limit)}. Use Select all.`,
  actionFailed: (label: string) => `${label} failed`,

  dropToUpload: (folder: string) => `Drop to upload to ${folder}`,
  tooManyFiles: (limit: number) => `There can be ${items(limit)} at most. The trash counts too.`,
  noRoom: 'The storage quota has no room for this. Old versions and the trash count too.',
  downloadFailed: (name: string) => `Failed to download ${name}`,
});

export type InteractionMessages = ReturnType<typeof interactionMessages>;

export function useInteractionMessages(): InteractionMessages {
  return useMessages('storage', interactionMessages);
}
