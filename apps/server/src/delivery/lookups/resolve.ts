import { encodePath, foldCase, isUuid, nameProblem, PATH_LIMITS } from '@stowage/api-client/rules';
import { SECOND } from '../../base/clock';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { snapshotOf } from '../../db/transactions';
import { contentTypeOf } from '../../media/content-types';
import { idsAlong } from '../../tree/change-log';
import { type FileItem, type Item, isFile, isOn } from '../../tree/items';
import { findByUuid, findChild, withServed } from '../../tree/lookup';
import { findPlace, isPrivate, lineageOf, type Place, pathOf, topOf } from '../../tree/places';
import type { Workspace } from '../../tree/workspace';
import type { Source } from '../source';
import { resolvePicture } from './pictures';
import type { Site } from './sites';

/** Where in a workspace a URL points, for the log. */
export interface Location {
  workspaceId: string;
  path: string;
  folderIds: readonly string[];
  /** Where it is a file: the ids along its path, joined by slashes. */
  trail?: string;
}

/** What a URL names. With no field set, it names nothing in any workspace. */
export interface Target {
  location?: Location;
  source?: Source;
  /** The workspace's last write when `source` was read. */
  write?: number;
  /** What serves it instead. */
  redirect?: { status: 301 | 302; url: string };
}

/** The names along a URL's path. Slashes in a row count as one, and a last one gives an empty name. */
export function decodeNames(pathname: string): string[] {
  try {
    return pathname
      .split(/\/+/)
      .slice(1)
      .map((name) => decodeURIComponent(name).normalize('NFC'));
  } catch {
    throw new Refusal('invalid_path', 'The URL is not percent-encoded UTF-8.');
  }
}

/** Reads from one snapshot, so that a file and its folders' access are as of the same write. */
export function resolve(db: Db, site: Site, names: string[]): Promise<Target> {
  return snapshotOf(db).execute(async (db) => {
    const byUuid = await resolveUuid(db, site, names);
    if (byUuid) return byUuid;
    if (site.workspaceId) return resolveOnDomain(db, site.workspaceId, names);

    const picture = await resolvePicture(db, names);
    if (picture) return { source: picture };

    const [slug = '', ...path] = names;
    if (nameProblem(slug)) return {};
    const workspace = await findWorkspace(db, 'pathKey', foldCase(slug));
    return workspace ? resolvePath(db, workspace, path) : resolveFormerPath(db, slug, path);
  });
}

/** The redirect is a temporary one, since the workspace may take its former path back. */
async function resolveFormerPath(db: Db, slug: string, names: string[]): Promise<Target> {
  const workspace = await db
    .selectFrom('formerPaths')
    .innerJoin('workspaces', 'workspaces.id', 'formerPaths.workspaceId')
    .select('workspaces.path')
    .where('formerPaths.pathKey', '=', foldCase(slug))
    .executeTakeFirst();
  if (!workspace) return {};
  const url = `/${[workspace.path, ...names].map(encodeURIComponent).join('/')}`;
  return { redirect: { status: 302, url } };
}

/** A version's uuid names that version, and a file's id its newest. */
async function resolveUuid(db: Db, site: Site, names: string[]): Promise<Target | undefined> {
  const uuid = names[0]?.toLowerCase() ?? '';
  if (names.length > 1 || !isUuid(uuid)) return undefined;
  const item = (await findByUuid(db, uuid)) ?? (await findById(db, uuid));
  if (item?.node.kind !== 'file') return undefined;
  const workspace = await findWorkspace(db, 'id', topOf(item).id);
  if (!workspace || (site.workspaceId && site.workspaceId !== workspace.id)) return undefined;
  return targetOf(db, workspace, item);
}

async function findById(db: Db, id: string): Promise<Item | undefined> {
  const place = await findPlace(db, id);
  return place && withServed(db, place);
}

/** A folder's `index.html` is served at the folder's URL, which ends in a slash. */
async function resolveOnDomain(db: Db, workspaceId: string, names: string[]): Promise<Target> {
  const workspace = await findWorkspace(db, 'id', workspaceId);
  if (!workspace) return {};
  if (names.at(-1) === '') return resolvePath(db, workspace, names.with(-1, 'index.html'));

  const target = await resolvePath(db, workspace, names);
  if (target.source) return target;
  // Without the slash, the page's relative links would start one folder too high.
  const index = await resolvePath(db, workspace, [...names, 'index.html']);
  const url = `${encodePath(names.join('/'))}/`;
  return index.source ? { ...target, redirect: { status: 301, url } } : target;
}

async function resolvePath(db: Db, workspace: Workspace, names: string[]): Promise<Target> {
  let place = await findPlace(db, workspace.id);
  if (!place) return {};
  for (const name of names) {
    const child: Place | undefined = nameProblem(name)
      ? undefined
      : await findChild(db, place, name);
    if (!child) return nothingAt(place, names);
    place = child;
  }
  const item = await withServed(db, place);
  return isFile(item) ? targetOf(db, workspace, item) : nothingAt(place, names);
}

function findWorkspace(db: Db, column: 'id' | 'pathKey', value: string) {
  return db.selectFrom('workspaces').selectAll().where(column, '=', value).executeTakeFirst();
}

async function targetOf(db: Db, workspace: Workspace, file: Item): Promise<Target> {
  const folderIds = file.ancestors.map(({ id }) => id);
  const location = {
    workspaceId: workspace.id,
    path: pathOf(file),
    folderIds,
    trail: idsAlong(file),
  };
  if (!isFile(file) || !isOn('live', file)) return { location };

  const { name } = file.node;
  const { id: uuid, blobId, size, etag, updatedAt } = file.version;
  const stored = { uuid, name, contentType: contentTypeOf(name), blobId, size, etag, updatedAt };
  const unchangedSince = Math.max(updatedAt, topOf(file).updatedAt);
  const dates = { unchangedSince, sharesDate: await sharesDate(db, location, file) };
  // Only a reviewer is given a signature for a version that is held back.
  const isHeldBack = file.version.status !== 'available';
  const source = { ...stored, ...dates, workspace, isPrivate: isHeldBack || isPrivate(file) };
  return { location, source, write: workspace.lastWrite };
}

async function sharesDate(db: Db, { workspaceId, path }: Location, { node, version }: FileItem) {
  const { id, updatedAt } = version;
  const second = updatedAt - (updatedAt % SECOND);
  const writes = await db
    .selectFrom('changes')
    .select('uuid')
    .where((eb) => eb.and({ workspaceId, path }))
    .where((eb) => eb.between('at', second, second + SECOND - 1))
    .where('action', 'in', ['created', 'updated', 'moved'])
    .limit(2)
    .execute();
  if (writes.length > 0) return writes.length > 1 || writes.some(({ uuid }) => uuid !== id);
  if (node.lastNumber === 1) return false;

  // The file had another path then. Its id has served its other versions all the same.
  const sibling = await db
    .selectFrom('versions')
    .select('id')
    .where('fileId', '=', node.id)
    .where('id', '!=', id)
    .where((eb) => eb.between('updatedAt', second, second + SECOND - 1))
    .limit(1)
    .executeTakeFirst();
  return sibling !== undefined;
}

/** `nearest` is as far as the names could be followed. */
function nothingAt(nearest: Place, names: string[]): Target {
  const path = `/${names.join('/')}`
    .slice(0, PATH_LIMITS.bytes)
    .replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD');
  const folderIds = lineageOf(nearest).flatMap(({ id, kind }) => (kind === 'folder' ? id : []));
  return { location: { workspaceId: topOf(nearest).id, path, folderIds } };
}
