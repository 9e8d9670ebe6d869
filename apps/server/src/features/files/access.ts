import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { SECOND } from '../../base/clock';
import { Refusal } from '../../base/errors';
import { defer } from '../../db/trips';
import { recordChanges, recordChangesOfFiles } from '../../tree/change-log';
import { byVersionCount, columnOf, type ItemSet, isEmpty, loadFiles } from '../../tree/file-sets';
import { type Item, isFolder } from '../../tree/items';
import { getByPath, getByUuid, getByUuids, getReadableFile, withNewest } from '../../tree/lookup';
import { updateNode } from '../../tree/nodes';
import { isPrivate, type Node, type Place } from '../../tree/places';
import { requireRight } from '../../tree/rights';
import { requireOwnTrash, requireRightToFiles } from '../../tree/set-rights';
import { foldersIn } from '../../tree/subtree';
import { adjustAncestorTotals } from '../../tree/tallies';
import { type ReadDeps, readTree, type WriteDeps } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { pinnedUrl } from '../../tree/urls';
import { isListedBy, visibilityBelow } from '../../tree/visibility';
import { bindUploadKeys } from '../keys/upload-keys';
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
    await bindKeysToPrivateFolders(tree, [changed]);
    if (input.clearExceptions) await clearExceptions(tree, changed);
    return changed;
  }
  return writeEntry(deps, actor, 'files:publish', change, 'publish');
}

/** Sets the access of files and folders. One may lie inside another. */
export async function changeAccessOfAll(
  tree: WritableTree,
  { folders, files }: ItemSet,
  access: Node['access'],
): Promise<void> {
  const { db } = tree;
  await requireRightToFiles(tree, files, 'files:publish');
  // A file with one version has no trash that must stay private, so those are done together.
  const { single, several } = byVersionCount(files);
  const changed: Item[] = [];
  for (const item of [...folders, ...(await loadFiles(db, several))]) {
    changed.push(await changeAccess(tree, item, access));
  }
  await bindKeysToPrivateFolders(tree, changed);
  if (isEmpty(files)) return;

  await defer(
    db,
    db.updateTable('nodes').set({ access }).where('id', 'in', columnOf(single, 'id')),
  );
  // No tally changes, but the folders' dates do.
  await adjustAncestorTotals(tree, '+', { from: single.rows, parentId: sql`"parentId"` });
  await recordChangesOfFiles(tree, 'access_changed', single, { access });
}

async function changeAccess(tree: WritableTree, item: Item, access: Node['access']): Promise<Item> {
  if (item.node.id === tree.actor.rootId) requireMayChangeTop(tree, access);
  requireRight(tree, item, 'files:publish');
  if (isFolder(item)) await requireOwnTrash(tree, item, 'files:publish');
  const changed = { ...item, ...(await updateNode(tree, item, { access })) };
  await recordChanges(tree, 'access_changed', [changed]);

  if (isPrivateFolder(changed)) {
    // Nobody is shown the exceptions in the trash, and a restore would serve them again.
    await inherit(tree, exceptionsBelow(tree, changed).where('batch', '>', 0));
  }
  return changed;
}

/** An upload key that still names such a folder by path must follow it, wherever it goes. */
async function bindKeysToPrivateFolders({ db, workspace }: Tree, changed: readonly Item[]) {
  if (changed.some(isPrivateFolder)) await bindUploadKeys(db, workspace.id);
}

function isPrivateFolder(item: Item): boolean {
  return isFolder(item) && isPrivate(item);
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
    const folder = await getByUuid(tree, uuid);
    requireRight(tree, folder, 'files:read');
    const isListed = isListedBy(await visibilityBelow(tree, [folder], 'live'));
    const live = tree.db
      .selectFrom('nodes as n')
      .where('parentId', 'in', foldersIn(folder.node, isListed))
      .where(sql<boolean>`access = 'public' and batch = 0 and ${isListed}`);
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
    // A visitor's client asks for what any other would, and gets what a link may give.
    if (expiresIn > maxLinkSeconds && !actor.visit) {
      throw new Refusal('invalid_input', `expiresIn: Must be at most ${maxLinkSeconds} seconds`);
    }
    const { version } = await getReadableFile(tree, uuid);
    const latest = Math.floor(tree.now / SECOND) + maxLinkSeconds;
    const expires = Math.ceil(tree.now / SECOND) + expiresIn;
    return { url: pinnedUrl(tree, version, actor.visit ? Math.min(expires, latest) : expires) };
  });
}
