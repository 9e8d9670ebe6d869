import type { Actor } from '../actor';
import { SECOND } from '../clock';
import { signedUrl } from '../delivery/signatures';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { recordChanges } from './change-log';
import { type Entry, toEntry } from './entries';
import { getByPath, getFileByUuid, withNewest } from './lookup';
import { updateNode } from './nodes';
import type { Node } from './places';
import { keepTrashPrivate } from './private-trash';
import { readTree, writeTree } from './tree';

export function setAccess(
  deps: Deps,
  actor: Actor,
  { path, access }: { path: string; access: Node['access'] },
): Promise<Entry> {
  return writeTree(deps, actor, 'files:publish', async (tree) => {
    const before = await getByPath(tree, path);
    if (before.node.id === actor.rootId) {
      throw new Refusal('invalid_path', 'The access of the top folder cannot be changed.');
    }
    const node = await updateNode(tree, before.node, { access });
    const after = await withNewest(tree.db, { ...before, node });
    await keepTrashPrivate(tree, before, after);
    await recordChanges(tree, 'access_changed', [after]);
    return toEntry(tree, after);
  });
}

/** A link to one version that works for `expiresIn` seconds, whatever the file's access. */
export function signUrl(
  deps: Deps,
  actor: Actor,
  { uuid, expiresIn }: { uuid: string; expiresIn: number },
): Promise<{ url: string }> {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const { maxLinkSeconds } = actor.limits;
    if (expiresIn > maxLinkSeconds) {
      throw new Refusal('invalid_input', `expiresIn: Must be at most ${maxLinkSeconds} seconds`);
    }
    const { version } = await getFileByUuid(tree, uuid);
    return { url: signedUrl(tree.config, version, Math.ceil(tree.now / SECOND) + expiresIn) };
  });
}
