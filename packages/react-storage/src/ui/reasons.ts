import type { Entry, FileEntry, FilePermission } from '@stowage/api-client';
import { obstacleTo } from '@stowage/api-client/rules';
import type { Format } from '@stowage/react-core';
import type { LazyMessages } from '../messages/lazy-messages';

/** Why the caller can't use a permission on an entry, in words. Undefined if it can. */
export function reasonAgainst(
  entry: Entry,
  permission: FilePermission,
  messages: LazyMessages,
  format: Format,
): string | undefined {
  switch (obstacleTo(entry, permission)) {
    case 'forbidden':
      return messages.notPermitted;
    case 'holds-locks':
      return messages.holdsLocks;
    case 'locked':
    case 'retained':
      return lockOf(entry, messages, format);
    case null:
      return undefined;
  }
}

/** Why review holds a version's bytes back, in words. Undefined if it doesn't. */
export function holdOf({ status, reason }: FileEntry, messages: LazyMessages): string | undefined {
  if (status === 'pending') return messages.pendingHint;
  if (status === 'rejected') return messages.rejectedHint(reason);
}

/** An entry's own lock, in words, whatever the caller may do. */
export function lockOf(
  { kind, locked, retainUntil }: Entry,
  messages: LazyMessages,
  format: Format,
): string | undefined {
  if (retainUntil) return messages.keptUntil(format.dateTime(retainUntil));
  if (locked) return kind === 'file' ? messages.fileLocked : messages.folderLocked;
}
