import { useStorageMessages } from '../messages';
import { editorMessages } from './messages';

/** The package's strings, with the English for this part, which loads only when the part does. */
export function useEditorMessages() {
  return { ...editorMessages, ...useStorageMessages() };
}
