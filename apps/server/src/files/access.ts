import { sql } from 'kysely';
import type { Actor } from '../actor';
import { SECOND } from '../clock';
import { signedUrl } from '../delivery/signatures';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { recordChanges } from './change-log';
import { type Entry, toEntry } from './entries';
import { getByPath, getFileByUuid, withNewest } from './lookup';
import { updateNode } from './nodes';
import { isPrivate, type Node, type Place } from './places';
import { readTree, type Tree, writeTree } from './tree';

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

/**
 * When a folder turns public, whatever was trashed below it while private is marked private.
 * Nobody saw it when choosing to publish the folder, so restoring it must not publish it.
 */
export async function keepTrashPrivate({ db }: Tree, before: Place, after: Place): Promise<void> {
  if (!isPrivate(before) || isPrivate(after) || after.node.trashCount === 0) return;
  await sql`
    with recursive heirs (id, batch) as (
      select id, batch from nodes where id = ${after.node.id}
      union all
      select nodes.id, nodes.batch from heirs cross join nodes
      where heirs.batch = 0 and nodes."parentId" = heirs.id
        and nodes."trashCount" > 0 and nodes.access = 'inherit'
    )
    update nodes set access = 'private' where id in (select id from heirs where batch > 0)
  `.execute(db);
}
