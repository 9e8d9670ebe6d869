import { parentPath } from '@stowage/api-client/rules';
import type { Target } from '../actions/target';
import type { Scope } from '../listing/queries';

/** Whether moving rows to a folder would change anything, as far as is known without asking. */
export function canMoveTo(destination: string, { entry }: Target, scope: Scope): boolean {
  if (!entry) return Boolean(scope.search) || destination !== scope.path;
  return destination !== parentPath(entry.path) && !`${destination}/`.startsWith(`${entry.path}/`);
}
