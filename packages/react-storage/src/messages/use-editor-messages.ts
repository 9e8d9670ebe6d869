import { type Language, useMessages } from '@stowage/react-core';
import { editorMessages } from './editor-messages';
import { lazyMessages } from './lazy-messages';

const english = (language: Language) => ({ ...lazyMessages(language), ...editorMessages });

/** The package's strings, with the English for this part, which loads only when the part does. */
export function useEditorMessages() {
  return useMessages('storage', english);
}
