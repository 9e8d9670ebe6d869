import { type Actor, requirePermission } from '../../base/actor';
import { getFileByUuid, getReadableFile } from '../../tree/lookup';
import { requireAllowedType } from '../../tree/nodes';
import { requireRight } from '../../tree/rights';
import { type ReadDeps, readTree, type WriteDeps } from '../../tree/transactions';
import { addVersion } from '../../tree/versions';
import { type FileEntry, toFileEntry, writeEntry } from './entries';

export function listVersions(deps: ReadDeps, actor: Actor, uuid: string): Promise<FileEntry[]> {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const file = await getFileByUuid(tree, uuid);
    requireRight(tree, file, 'files:read');
    const versions = await tree.db
      .selectFrom('versions')
      .selectAll()
      .where((eb) => eb.and({ fileId: file.node.id, batch: 0 }))
      .orderBy('number', 'desc')
      .execute();
    return versions.map((version) => toFileEntry(tree, { ...file, version }));
  });
}

/** Rolls a file back by adding a copy of an old version, so that no history is lost. */
export function promoteVersion(deps: WriteDeps, actor: Actor, uuid: string): Promise<FileEntry> {
  requirePermission(actor, 'files:read');
  return writeEntry(deps, actor, 'files:write', async (tree) => {
    const file = await getReadableFile(tree, uuid);
    requireRight(tree, file, 'files:write');
    requireAllowedType(tree, file.node.name);
    const isNewest = file.node.newestId === uuid;
    return isNewest ? file : addVersion(tree, file, file.version);
  });
}
