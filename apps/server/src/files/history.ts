import { type Actor, requirePermission } from '../actor';
import type { Deps } from '../deps';
import { type FileEntry, toFileEntry, writeEntry } from './entries';
import { getFileByUuid } from './lookup';
import { requireAllowedType } from './nodes';
import { readTree } from './tree';
import { addVersion, pickVersions } from './versions';

export function listVersions(deps: Deps, actor: Actor, uuid: string): Promise<FileEntry[]> {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const file = await getFileByUuid(tree, uuid);
    const versions = await tree.db
      .selectFrom('versions')
      .selectAll()
      .where(pickVersions([file], 'live'))
      .orderBy('number', 'desc')
      .execute();
    return versions.map((version) => toFileEntry(tree, { ...file, version }));
  });
}

/** Rolls a file back by adding a copy of an old version, so that no history is lost. */
export function promoteVersion(deps: Deps, actor: Actor, uuid: string): Promise<FileEntry> {
  requirePermission(actor, 'files:read');
  return writeEntry(deps, actor, 'files:write', async (tree) => {
    const file = await getFileByUuid(tree, uuid);
    requireAllowedType(tree, file.node.name);
    const isNewest = file.node.newestId === uuid;
    return isNewest ? file : addVersion(tree, file, file.version);
  });
}
