import { type Language, useMessages } from '@stowage/react-core';
import { detailsMessages } from './details-messages';
import { storageMessages } from './storage-messages';

const english = (language: Language) => ({
  ...storageMessages(language),
  ...detailsMessages(language),
});

/** The package's strings, with the English for this part, which loads only when the part does. */
export function useDetailsMessages() {
  return useMessages('storage', english);
}
