import { canManageKeys, joinPath, splitPath } from '@stowage/api-client/rules';
import { type Actor, wholeWorkspace } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { randomSecret } from '../../base/secrets';
import type { Db } from '../../db/tables';
import { defer } from '../../db/trips';
import { findDeepestFolder } from '../../tree/lookup';
import { findPlaces, isPrivate, type Place, pathOf } from '../../tree/places';
import type { UploadKeyTable } from './tables';

const PREFIX = 'stwu_';

/** How much of the upload keys someone is shown. */
export type KeyView = 'whole' | 'without values' | 'none';

interface KeyDraft extends Pick<UploadKeyTable, 'name' | 'path' | 'allowed' | 'allowedActions'> {
  key?: string | null;
}

export function newUploadKey(): string {
  return PREFIX + randomSecret();
}

export function keyViewOf(actor: Actor): KeyView {
  if (canManageKeys(actor)) return 'whole';
  return actor.role ? 'without values' : 'none';
}

export async function listUploadKeys(db: Db, workspaceId: string, view: KeyView) {
  if (view === 'none') return [];
  const keys = await db
    .selectFrom('uploadKeys')
    .selectAll()
    .where('workspaceId', '=', workspaceId)
    .orderBy('id')
    .execute();
  const folders = await foldersOf(db, keys);
  return keys.map((row) => {
    const { id, name, key, allowed, allowedActions, used, folderId } = row;
    const folder = folders.get(folderId);
    const shown = { key: view === 'whole' ? key : null, path: presentPath(row, folder) };
    const state = folder?.node.batch === 0 ? {} : { folderDeleted: true };
    return { id, name, ...shown, allowed, allowedActions, used, ...state };
  });
}

/** Makes the list the drafts. A draft is the same key only if it has that key's value. */
export async function replaceUploadKeys(
  db: Db,
  workspaceId: string,
  drafts: readonly KeyDraft[],
): Promise<void> {
  const old = await db
    .deleteFrom('uploadKeys')
    .where('workspaceId', '=', workspaceId)
    .returningAll()
    .execute();
  const unclaimed = new Map(old.map((row) => [row.key, row]));
  const folders = await foldersOf(db, [...old, { folderId: workspaceId }]);
  const top = folders.get(workspaceId) as Place;
  let lastId = Math.max(0, ...old.map(({ id }) => id));

  /**
   * The folder at a key's path. A key whose folder is deleted stays with that one, unless its path
   * was edited, or another folder has the path and is no more public.
   */
  async function folderFor(path: string, kept: UploadKeyTable | undefined) {
    const { folder, subpath } = await findDeepestFolder(db, top, splitPath(path));
    const own = kept && folders.get(kept.folderId);
    const isSame = kept && presentPath(kept, own) === path;
    const isSafe = subpath === '' && (isPrivate(folder) || (own && !isPrivate(own)));
    const keepsOwn = isSame && own?.node.batch !== 0 && !isSafe;
    return keepsOwn
      ? { folderId: kept.folderId, subpath: kept.subpath }
      : { folderId: folder.node.id, subpath };
  }

  for (const { name, path, allowed, allowedActions, key } of drafts) {
    // A value that we didn't make is never taken, so nobody chooses a key or revives a deleted one.
    const kept = unclaimed.get(key ?? '');
    const identity = kept ?? { id: ++lastId, key: newUploadKey(), used: 0 };
    unclaimed.delete(identity.key);
    const folder = await folderFor(path, kept);
    await db
      .insertInto('uploadKeys')
      .values({ ...identity, ...folder, workspaceId, name, path, allowed, allowedActions })
      .execute();
  }
}

function foldersOf(db: Db, keys: readonly { folderId: string }[]) {
  return findPlaces(
    db,
    keys.map(({ folderId }) => folderId),
  );
}

function presentPath({ path, subpath }: UploadKeyTable, folder: Place | undefined): string {
  return folder ? joinPath(pathOf(folder), subpath) : path;
}

export async function actorOfUploadKey({ db }: Deps<'db'>, secret: string): Promise<Actor> {
  const key = await db
    .selectFrom('uploadKeys')
    .selectAll()
    .where('key', '=', secret)
    .executeTakeFirstOrThrow(unknownKey);
  const reach = wholeWorkspace(key.workspaceId);
  return {
    ...reach,
    subject: `upload-key:${key.id}`,
    role: null,
    permissions: ['files:write'],
    limits: {
      ...reach.limits,
      allowedTypes: key.allowed?.split(',') ?? null,
      dropFolder: { id: key.folderId, subpath: key.subpath },
    },
    uploadKey: secret,
  };
}

/** Counts an upload against the actor's key, if it has one, and refuses if the key has since gone. */
export async function countUse(db: Db, { uploadKey }: Actor): Promise<void> {
  if (uploadKey === undefined) return;
  const update = db
    .updateTable('uploadKeys')
    .set((eb) => ({ used: eb('used', '+', 1) }))
    .where('key', '=', uploadKey);
  await defer(db, update, unknownKey);
}

/** Has the keys that were saved before their folders existed follow those folders from now on. */
export async function bindUploadKeys(db: Db, workspaceId: string): Promise<void> {
  const waiting = await db
    .selectFrom('uploadKeys')
    .select(['key', 'folderId', 'subpath'])
    .where('workspaceId', '=', workspaceId)
    .where('subpath', '<>', '')
    .execute();
  const folders = await foldersOf(db, waiting);
  for (const { key, folderId, subpath } of waiting) {
    const from = folders.get(folderId);
    if (from?.node.batch !== 0) continue;
    const anchor = await findDeepestFolder(db, from, splitPath(subpath));
    await db
      .updateTable('uploadKeys')
      .set({ folderId: anchor.folder.node.id, subpath: anchor.subpath })
      .where('key', '=', key)
      .execute();
  }
}

function unknownKey(): Refusal {
  return new Refusal('invalid_token', 'The upload key is wrong or has been deleted.');
}
