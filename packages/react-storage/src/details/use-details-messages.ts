import { useStorageMessages } from '../messages';
import { detailsMessages } from './messages';

/** The package's strings, with the English for this part, which loads only when the part does. */
export function useDetailsMessages() {
  return { ...detailsMessages, ...useStorageMessages() };
}
