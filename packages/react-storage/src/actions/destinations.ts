import { gainedByMove, parentPath } from '@stowage/api-client';
import { isDeep } from '../model/listing';
import type { ActionContext, Destination } from '../tables/file-action';

/** Whether rows can go to a folder and would change place, as far as is known without asking. */
export function canMoveTo(destination: Destination, context: ActionContext): boolean {
  const { entries, count, folder, browser } = context;
  const to = destination.path;
  if (!mayMoveTo(destination, context)) return false;
  if (entries.some(({ path }) => `${to}/`.startsWith(`${path}/`))) return false;
  if (entries.length === count) return entries.some(({ path }) => parentPath(path) !== to);
  return isDeep({ ...browser.filters, search: browser.search }) || to !== folder;
}

/** Whether the caller's grants let it put there those of the rows that it may move at all. */
export function mayMoveTo(destination: Destination, { entries, canIn }: ActionContext): boolean {
  const { canInside = [] } = destination;
  return (
    canIn('files:write', destination) &&
    !entries.some(({ can }) => can.includes('files:write') && gainedByMove(can, canInside))
  );
}
