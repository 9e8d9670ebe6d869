// What an actor may do with one file or folder, by its grants and by the locks.
import {
  type FilePermission,
  type Guarded,
  joinPath,
  mayAdd,
  obstacleTo,
  type Rights,
  rightsAlong,
} from '@stowage/api-client/rules';
import { Refusal } from '../base/errors';
import { type FileItem, type Item, isFile, type Side } from './items';
import { isWithin, type Node, namesOf, type Place, pathOf } from './places';
import type { Tree } from './tree';

/** The actor's rights in a folder within its root. For a file, those in its folder. */
export function rightsIn({ rights, root }: Tree, place: Place): Rights {
  if (rights.isUniform) return rights;
  const names = namesOf(place, root);
  return rightsAlong(rights, place.node.kind === 'folder' ? names : names.slice(0, -1));
}

/** What lies outside the actor's root, or where it has no permission, is answered as if it didn't. */
export function existsFor(tree: Tree, place: Place): boolean {
  if (!isWithin(place, tree.root.node.id)) return false;
  if (tree.actor.visit?.fileId) return place.node.id === tree.actor.visit.fileId;
  if (!tree.actor.grantSet) return true;
  const { exists, permissions } = rightsIn(tree, place);
  return place.node.kind === 'folder' ? exists : permissions.length > 0;
}

/** Whether a listing of its folder shows it. */
export function isListed(tree: Tree, place: Place): boolean {
  const { isListed, permissions } = rightsIn(tree, place);
  return place.node.kind === 'folder' ? isListed : permissions.includes('files:read');
}

/** Whether a folder's tallies and its date could tell of what grants hide. */
export function isPartlyHidden(tree: Tree, folder: Place): boolean {
  return !!tree.actor.grantSet && rightsIn(tree, folder).isPartlyHidden;
}

/** The actor's permissions on an entry, and the entry's own locks. */
export function guardsOf(tree: Tree, place: Place, side: Side = 'live'): Guarded {
  const { kind, locked, retainUntil } = place.node;
  return {
    can: permissionsOn(tree, place, side).filter((permission) => !isBarred(tree, permission)),
    // In the trash a folder stands for what was deleted from it, which its own lock leaves free.
    locked: locked === 1 && (kind === 'file' || side === 'live'),
    retainUntil: retainUntil !== null && retainUntil > tree.now ? new Date(retainUntil) : null,
  };
}

/** Whether the actor can use a permission on nothing that exists, though it may hold it. */
export function isBarred({ actor }: Tree, permission: FilePermission): boolean {
  return permission === 'files:write' && actor.limits.addOnly === true;
}

export function addOnlyRefusal(): Refusal {
  return new Refusal('forbidden', 'This token can add files, and not change, rename or move any.');
}

/** Whether a version's status lets its bytes reach the actor. */
export function isReleasedTo(tree: Tree, file: FileItem): boolean {
  return (
    file.version.status === 'available' || rightsIn(tree, file).permissions.includes('files:review')
  );
}

/** Refuses unless the actor may have a version's bytes, or a folder's listing. */
export function requireReadable(tree: Tree, item: Item): void {
  requireRight(tree, item, 'files:read');
  if (!isFile(item) || isReleasedTo(tree, item)) return;
  const state = item.version.status === 'pending' ? 'is waiting for review' : 'has been rejected';
  throw new Refusal('forbidden', `${pathOf(item, tree.root)} ${state}, so it can't be read.`);
}

function permissionsOn(tree: Tree, place: Place, side: Side): readonly FilePermission[] {
  const { permissions, own, isPinned, isUniform, isListable } = rightsIn(tree, place);
  const { kind, writer, batch, folderCount, fileCount } = place.node;
  if (kind === 'file') {
    if (!own || writer === tree.actor.subject) return permissions;
    return permissions.filter((permission) => permission === 'files:read');
  }
  const isContentsAlone = side === 'trash' && batch === 0 && isUniform;
  const isFree = !isPinned && !(own && side === 'live' && folderCount + fileCount > 0);
  if (isContentsAlone || isFree) return permissions;
  const sharing = permissions.filter((permission) => permission === 'files:share');
  return isListable ? ['files:read', ...sharing] : [];
}

/** Refuses unless the actor may use a permission on an entry itself, whatever lies below it. */
export function requireRight(
  tree: Tree,
  place: Place,
  permission: FilePermission,
  side: Side = 'live',
): void {
  const obstacle = obstacleTo(guardsOf(tree, place, side), permission, tree.now);
  if (obstacle === 'forbidden') throw forbidden(tree, place, permission);
  if (obstacle) throw lockedRefusal(tree, place);
}

/** The same, for what no lock stands in the way of. */
export function requirePermissionOn(tree: Tree, place: Place, permission: FilePermission): void {
  if (!guardsOf(tree, place).can.includes(permission)) throw forbidden(tree, place, permission);
}

/** A token's root is its backend's to lock and to annotate. */
export function requireBelowRoot({ actor }: Tree, { node }: Place): void {
  if (node.id !== actor.rootId || node.id === actor.workspaceId) return;
  throw new Refusal('invalid_path', "A token can't change its own top folder.");
}

function forbidden(tree: Tree, place: Place, permission: FilePermission): Refusal {
  if (isBarred(tree, permission)) return addOnlyRefusal();
  const { permissions, isPinned } = rightsIn(tree, place);
  const path = pathOf(place, tree.root);
  if (place.node.kind === 'folder' && isPinned && permission !== 'files:read') {
    return pinnedRefusal(path);
  }
  if (!permissions.includes(permission)) return lacking(permission, path);
  const why = place.node.kind === 'file' ? 'someone else has written to it' : 'it is not empty';
  return new Refusal('forbidden', `${path} is not yours to change, since ${why}.`);
}

export function lacking(permission: FilePermission, path: string): Refusal {
  return new Refusal('forbidden', `This needs the "${permission}" permission at ${path}.`);
}

export function pinnedRefusal(path: string): Refusal {
  return new Refusal(
    'forbidden',
    `The token's grants go by the folder ${path}, so it can act only on what lies inside.`,
  );
}

export function lockedRefusal(tree: Tree, place: Place): Refusal {
  const { retainUntil } = guardsOf(tree, place);
  const until = retainUntil ? ` until ${retainUntil.toISOString()}` : '';
  const name = isListed(tree, place) ? pathOf(place, tree.root) : 'Something there';
  return new Refusal('locked', `${name} is locked${until}.`);
}

/**
 * Refuses unless the actor's grants let it make these names, each in the one before. It goes by the
 * names alone, so that the answer is the same whatever is hidden there.
 */
export function requireMayAdd(
  tree: Tree,
  parent: Place,
  names: readonly string[],
  kind: Node['kind'],
): void {
  if (!tree.actor.grantSet) return;
  let rights = rightsIn(tree, parent);
  for (const [index, name] of names.entries()) {
    if (!mayAdd(rights, name, index === names.length - 1 ? kind : 'folder')) {
      if (rights.permissions.length === 0 || !rights.in(name).exists) throw noSuchPlace();
      const path = [...namesOf(parent, tree.root), ...names.slice(0, index + 1)].join('/');
      throw lacking('files:write', `/${path}`);
    }
    rights = rights.in(name);
  }
}

/** A folder must not take a name that a grant goes by, or its contents would come under that grant. */
export function requireUnpinned(tree: Tree, parent: Place, name: string): void {
  if (!rightsIn(tree, parent).in(name).isPinned) return;
  throw pinnedRefusal(joinPath(pathOf(parent, tree.root), name));
}

export function noSuchPlace(): Refusal {
  return new Refusal('not_found', 'There is no such place to write to.');
}
