import type { ConflictPolicy } from './conflicts';
import type { UploadItem } from './items';
import type { LeftOutOffer } from './prompts';

export interface BatchOptions {
  /** Where the files go. `/` by default. They follow that folder if it is renamed or moved. */
  folder?: string;
  /** The uuid of `folder`, where that is known. */
  parent?: string;
  /** What to do about taken names. By default `version`, which keeps both while Versions is off. */
  onConflict?: ConflictPolicy;
  /** Without `onConflict`, puts a question about taken names among the queue's prompts. */
  asks?: boolean;
  /** The only types to take. */
  accept?: readonly string[];
  /** The messages of the errors that the queue itself gives, in the user's language. */
  reasons: {
    typeNotAllowed(types: string[]): string;
    tooLarge(maxBytes: number): string;
    tooMany(maxFiles: number): string;
    noRoom: string;
    unreadable: string;
    /** The code that reads and checks files could not be fetched. */
    notLoaded: string;
  };
  /** Takes the offer to upload secrets and hidden items, which is otherwise among the prompts. */
  onLeftOut?(offer: LeftOutOffer): void;
  /** Called with those that were refused, and again once the rest have ended. */
  onSettled?(items: UploadItem[]): void;
}
