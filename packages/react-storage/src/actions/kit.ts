import type { CdnError, Feature } from '@stowage/api-client';
import type { Cdn, CoreMessages, Format, Translate } from '@stowage/react-core';
import type { LazyMessages } from '../messages/lazy-messages';
import type { EagerMessages } from '../messages/storage-messages';
import type { ActionContext } from '../tables/file-action';

/** What the built-in actions take from hooks, as a host's own would. */
export interface TableKit {
  cdn: Cdn;
  messages: EagerMessages;
  core: CoreMessages;
  translate: Translate;
  format: Format;
  errorText(error: CdnError): string;
  /** What the folder at a path is called. */
  folderName(path: string): string;
  /** Undefined until the server has said. */
  supports(feature: Feature): boolean | undefined;
}

/** The same for their bodies, which bring more strings. */
export interface Kit extends TableKit {
  messages: LazyMessages;
}

/** Whether something may be put in the folder that it is dropped on, or else in the open one. */
export function mayAdd({ inTrash, canIn }: ActionContext): boolean {
  return !inTrash && canIn('files:write');
}
