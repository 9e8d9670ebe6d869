import { copyName } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../actor';
import type { Deps } from '../deps';
import { type FileEntry, writeEntry } from './entries';
import { getFileByUuid } from './lookup';
import { insertNode, slotOrCopy } from './nodes';
import { above } from './places';
import { addVersion } from './versions';

/** Copies one version to a new file beside it. The two share a blob, and count twice. */
export function duplicate(deps: Deps, actor: Actor, uuid: string): Promise<FileEntry> {
  requirePermission(actor, 'files:read');
  return writeEntry(deps, actor, 'files:write', async (tree) => {
    const original = await getFileByUuid(tree, uuid);
    const { name, access } = original.node;
    const slot = { parent: above(original) ?? tree.root, name, access };
    const free = await slotOrCopy(tree, slot, (nth) => copyName(name, nth));
    return addVersion(tree, await insertNode(tree, free, 'file'), original.version);
  });
}
