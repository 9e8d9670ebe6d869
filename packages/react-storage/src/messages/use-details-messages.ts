import { type Language, useMessages } from '@stowage/react-core';
import { detailsMessages } from './details-messages';
import { lazyMessages } from './lazy-messages';

const english = (language: Language) => ({
  ...lazyMessages(language),
  ...detailsMessages(language),
});

/** The package's strings, with the English for this part, which loads only when the part does. */
export function useDetailsMessages() {
  return useMessages('storage', english);
}
