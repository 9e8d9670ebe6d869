import { type Language, useMessages } from '@stowage/react-core';
import { lazyMessages } from './lazy-messages';
import { shareMessages } from './share-messages';

const english = (language: Language) => ({
  ...lazyMessages(language),
  ...shareMessages(language),
});

/** The package's strings, with the English for sharing, which loads only when that does. */
export function useShareMessages() {
  return useMessages('storage', english);
}
