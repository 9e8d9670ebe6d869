import { parentPath } from '@stowage/api-client/rules';
import type { ActionContext } from '../tables/file-action';

/** Whether rows can go to a folder and would change place, as far as is known without asking. */
export function canMoveTo(
  destination: string,
  { entries, count, folder, browser }: ActionContext,
): boolean {
  if (entries.some(({ path }) => `${destination}/`.startsWith(`${path}/`))) return false;
  if (entries.length === count) return entries.some(({ path }) => parentPath(path) !== destination);
  return Boolean(browser.search) || destination !== folder;
}
