import { type FilePermission, obstacleTo } from '@stowage/api-client';
import type { Target } from '../model/target';

/** Whether grants and locks are known to keep a permission from every one of some rows. */
export function isKeptFromAll({ entries, count }: Target, permission: FilePermission): boolean {
  return (
    count > 0 && entries.length === count && entries.every((entry) => obstacleTo(entry, permission))
  );
}

/** Whether they are known to keep it from none. */
export function isKeptFromNone({ entries, count }: Target, permission: FilePermission): boolean {
  return entries.length === count && !entries.some((entry) => obstacleTo(entry, permission));
}
