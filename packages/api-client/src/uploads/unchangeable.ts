import { obstacleTo } from '../rules/obstacles';
import { parentPath } from '../rules/paths';
import { type Ask, LOOKUPS_AT_ONCE } from './anchors';

/** Those of these taken paths whose files are known to be locked, or not the caller's to change. */
export async function findUnchangeable(ask: Ask, paths: readonly string[]): Promise<string[]> {
  const get = async (path: string) => {
    const found = await ask(({ files }) => files.get({ path }));
    return found.ok ? found.data : undefined;
  };
  // A folder that the caller may itself change has no grant below it, and nobody else's file.
  const isFree = async (path: string) => {
    const folder = await get(path);
    return folder?.kind === 'folder' && !folder.holdsLocks && folder.can.includes('files:write');
  };
  const folders = new Map<string, Promise<boolean>>();
  const unchangeable: string[] = [];

  const left = paths.values();
  async function work() {
    for (const path of left) {
      const folder = parentPath(path);
      if (!folders.has(folder)) folders.set(folder, isFree(folder));
      const entry = (await folders.get(folder)) ? undefined : await get(path);
      if (entry && obstacleTo(entry, 'files:write')) unchangeable.push(path);
    }
  }
  await Promise.all(Array.from({ length: LOOKUPS_AT_ONCE }, work));
  return unchangeable;
}
