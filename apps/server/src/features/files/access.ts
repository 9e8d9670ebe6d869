import type { Actor } from '../../base/actor';
import { SECOND } from '../../base/clock';
import { Refusal } from '../../base/errors';
import { recordChanges } from '../../tree/change-log';
import type { Item } from '../../tree/items';
import { getByPath, getByUuid, getByUuids, getFileByUuid, withNewest } from '../../tree/lookup';
import { updateNode } from '../../tree/nodes';
import { isPrivate, type Node, type Place } from '../../tree/places';
import { foldersIn } from '../../tree/subtree';
import { type ReadDeps, readTree, type WriteDeps } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { pinnedUrl } from '../../tree/urls';
import { tieUploadKeys } from '../keys/upload-keys';
import { type Entry, toEntry, writeEntry } from './entries';

/** How many of a folder's public exceptions are named. */
const NAMED_EXCEPTIONS = 20;

interface AccessChange {
  uuid?: string;
  path?: string;
  access: Node['access'];
  /** Has whatever is set public below a folder follow that folder again. */
  clearExceptions?: boolean;
}

export function setAccess(deps: WriteDeps, actor: Actor, input: AccessChange): Promise<Entry> {
  async function change(tree: WritableTree) {
    const { uuid, path = '/' } = input;
    const item = await (uuid
      ? getByUuid(tree, uuid)
      : withNewest(tree.db, await getByPath(tree, path)));
    const changed = await changeAccess(tree, item, input.access);
    if (input.clearExceptions) await clearExceptions(tree, changed);
    return changed;
  }
  return writeEntry(deps, actor, 'files:publish', change, 'publish');
}

export async function changeAccess(
  tree: WritableTree,
  item: Item,
  access: Node['access'],
): Promise<Item> {
  if (item.node.id === tree.actor.rootId) requireMayChangeTop(tree, access);
  const changed = { ...item, ...(await updateNode(tree, item, { access })) };
  await recordChanges(tree, 'access_changed', [changed]);

  if (changed.node.kind === 'folder' && isPrivate(changed)) {
    // Nobody is shown the exceptions in the trash, and a restore would serve them again.
    await inherit(tree, exceptionsBelow(tree, changed).where('batch', '>', 0));
    await tieUploadKeys(tree.db, tree.workspace.id);
  }
  return changed;
}

function requireMayChangeTop({ actor }: Tree, access: Node['access']): void {
  if (actor.rootId !== actor.workspaceId) {
    throw new Refusal('invalid_path', 'The access of the top folder cannot be changed.');
  }
  if (actor.role === 'member') {
    throw new Refusal('forbidden', "Only an owner or an admin can change a workspace's access.");
  }
  if (access === 'inherit') {
    throw new Refusal('invalid_input', 'access: The top of a workspace is private or public.');
  }
}

/** What is set public below a folder, and so is served whatever the folder says. */
export function listExceptions(deps: ReadDeps, actor: Actor, uuid: string) {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const live = exceptionsBelow(tree, await getByUuid(tree, uuid)).where('batch', '=', 0);
    const { total } = await live
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const named = await live
      .select(['id', 'newestId'])
      .orderBy('sortKey')
      .limit(NAMED_EXCEPTIONS)
      .execute();
    const items = await getByUuids(tree, named.map(uuidOfNode), 'live');
    return { entries: items.map((item) => toEntry(tree, item)), total };
  });
}

async function clearExceptions(tree: WritableTree, folder: Place): Promise<void> {
  const cleared = await inherit(tree, exceptionsBelow(tree, folder));
  const uuids = cleared.filter(({ batch }) => batch === 0).map(uuidOfNode);
  await recordChanges(tree, 'access_changed', await getByUuids(tree, uuids, 'live'));
}

function inherit({ db }: WritableTree, nodes: ReturnType<typeof exceptionsBelow>) {
  return db
    .updateTable('nodes')
    .set({ access: 'inherit' })
    .where('id', 'in', nodes.select('id'))
    .returning(['id', 'newestId', 'batch'])
    .execute();
}

function exceptionsBelow({ db }: Tree, { node }: Place) {
  return db
    .selectFrom('nodes')
    .where('parentId', 'in', foldersIn(node))
    .where('access', '=', 'public');
}

function uuidOfNode({ id, newestId }: Pick<Node, 'id' | 'newestId'>): string {
  return newestId ?? id;
}

/** A link to one version's present bytes that works for `expiresIn` seconds, whatever the file's access. */
export function signUrl(
  deps: ReadDeps,
  actor: Actor,
  { uuid, expiresIn }: { uuid: string; expiresIn: number },
): Promise<{ url: string }> {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const { maxLinkSeconds } = actor.limits;
    if (expiresIn > maxLinkSeconds) {
      throw new Refusal('invalid_input', `expiresIn: Must be at most ${maxLinkSeconds} seconds`);
    }
    const { version } = await getFileByUuid(tree, uuid);
    return { url: pinnedUrl(tree.config, version, Math.ceil(tree.now / SECOND) + expiresIn) };
  });
}
