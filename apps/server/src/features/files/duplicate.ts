import { copyName } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import { annotate, annotationsForCopy } from '../../tree/annotations';
import { getReadableFile } from '../../tree/lookup';
import { above } from '../../tree/places';
import { slotOrCopy } from '../../tree/slots';
import type { WriteDeps } from '../../tree/transactions';
import { addFile } from '../../tree/versions';
import { type FileEntry, writeEntry } from './entries';

/** Copies one version to a new file beside it. The two share a blob, and count twice. */
export function duplicate(deps: WriteDeps, actor: Actor, uuid: string): Promise<FileEntry> {
  requirePermission(actor, 'files:read');
  return writeEntry(deps, actor, 'files:write', async (tree) => {
    const original = await getReadableFile(tree, uuid);
    const { name, access } = original.node;
    const slot = { parent: above(original) ?? tree.root, name, access, occupant: original };
    const free = await slotOrCopy(tree, slot, (nth) => copyName(name, nth));
    const copy = await addFile(tree, free, original.version);
    return annotate(tree, copy, annotationsForCopy(tree, original, copy));
  });
}
