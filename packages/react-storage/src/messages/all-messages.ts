import type { detailsMessages } from './details-messages';
import type { editorMessages } from './editor-messages';
import type { fieldListMessages } from './field-list-messages';
import type { LazyMessages } from './lazy-messages';
import type { pickerMessages } from './picker-messages';
import type { shareMessages } from './share-messages';

/** What loads later brings its own English. */
export type StorageMessages = LazyMessages &
  typeof editorMessages &
  ReturnType<typeof fieldListMessages> &
  ReturnType<typeof pickerMessages> &
  ReturnType<typeof shareMessages> &
  ReturnType<typeof detailsMessages>;

declare module '@stowage/react-core' {
  interface Messages {
    storage: StorageMessages;
  }
}
