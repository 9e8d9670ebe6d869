import type { Feature } from '@stowage/api-client';
import type { EagerMessages } from '../messages/storage-messages';
import type { ActionContext } from '../tables/file-action';

/** What the built-in actions take from hooks, as a host's own would. */
export interface Kit {
  messages: EagerMessages;
  /** Undefined until the server has said. */
  supports(feature: Feature): boolean | undefined;
}

export function mayWrite({ inTrash, can }: ActionContext): boolean {
  return !inTrash && can('files:write');
}
