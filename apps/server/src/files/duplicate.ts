import { copyName } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../actor';
import type { Deps } from '../deps';
import { type FileEntry, toFileEntry } from './entries';
import { getFileByUuid } from './lookup';
import { insertNode, slotOrCopy } from './nodes';
import { above } from './places';
import { writeTree } from './tree';
import { addVersion } from './versions';

/** Copies one version to a new file beside it. The two share a blob, and count twice. */
export function duplicate(deps: Deps, actor: Actor, uuid: string): Promise<FileEntry> {
  requirePermission(actor, 'files:read');
  return writeTree(deps, actor, 'files:write', async (tree) => {
    const original = await getFileByUuid(tree, uuid);
    const { name, access } = original.node;
    const slot = await slotOrCopy(tree, { parent: above(original) ?? tree.root, name }, (nth) =>
      copyName(name, nth),
    );
    const copy = await insertNode(tree, { ...slot, access }, 'file');
    return toFileEntry(tree, await addVersion(tree, copy, original.version));
  });
}
