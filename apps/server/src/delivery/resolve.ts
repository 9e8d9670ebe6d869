import { encodePath, isUuid, nameProblem, PATH_LIMITS, searchKey } from '@stowage/api-client/rules';
import type { Db } from '../db/tables';
import { snapshotOf } from '../db/transactions';
import { Refusal } from '../errors';
import { contentTypeOf } from '../files/content-types';
import { type FileItem, isFile, isOn } from '../files/items';
import { findByUuid, findChild, withNewest } from '../files/lookup';
import { findPlace, isPrivate, type Place, pathOf, topOf, trailOf } from '../files/places';
import type { Workspace } from '../workspaces/workspaces';
import type { CachePolicy } from './cache/memory-cache';
import { resolvePicture } from './pictures';
import type { Site } from './sites';

/** What delivery reads of a workspace. */
export type DeliverySettings = CachePolicy &
  Pick<
    Workspace,
    'browserCacheSeconds' | 'boundDomain' | 'allowedDomains' | 'secure' | 'optimizeOnFly' | 'minify'
  >;

/** Where in a workspace a URL points, for the log. */
export interface Location {
  workspaceId: string;
  path: string;
  folderIds: readonly string[];
}

/** Stored bytes, and all that decides how they are served. */
export interface Source {
  workspace: DeliverySettings;
  uuid: string;
  name: string;
  contentType: string;
  blobId: string;
  size: number;
  etag: string;
  updatedAt: number;
  /** The last change to any of the workspace's files, which may have put this one at its path. */
  steadySince: number;
  isPrivate: boolean;
}

/** What a URL names. With no field set, it names nothing in any workspace. */
export interface Target {
  location?: Location;
  source?: Source;
  /** The path that serves it instead. */
  redirect?: string;
}

/** The names along a URL's path. A trailing slash gives an empty last name. */
export function decodeNames(pathname: string): string[] {
  try {
    return pathname
      .slice(1)
      .split('/')
      .map((name) => decodeURIComponent(name).normalize('NFC'));
  } catch {
    throw new Refusal('invalid_path', 'The URL is not percent-encoded UTF-8.');
  }
}

/** Reads from one snapshot, so that a file is never judged by its folder's former access. */
export function resolve(db: Db, site: Site, names: string[]): Promise<Target> {
  return snapshotOf(db).execute(async (db) => {
    const byUuid = await resolveUuid(db, site, names);
    if (byUuid) return byUuid;
    if (site.workspaceId) return resolveOnDomain(db, site.workspaceId, names);

    const picture = await resolvePicture(db, names);
    if (picture) return { source: picture };

    const [slug = '', ...path] = names;
    if (nameProblem(slug)) return {};
    const workspace = await findWorkspace(db, 'pathKey', searchKey(slug));
    return workspace ? resolvePath(db, workspace, path) : {};
  });
}

async function resolveUuid(db: Db, site: Site, names: string[]): Promise<Target | undefined> {
  const [uuid = ''] = names;
  const item = names.length === 1 && isUuid(uuid) && (await findByUuid(db, uuid.toLowerCase()));
  if (!item || !isFile(item)) return undefined;
  const workspace = await findWorkspace(db, 'id', topOf(item).id);
  if (!workspace || (site.workspaceId && site.workspaceId !== workspace.id)) return undefined;
  return targetOf(workspace, item);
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
  return index.source ? { ...target, redirect: `${encodePath(names.join('/'))}/` } : target;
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
  const item = await withNewest(db, place);
  return isFile(item) ? targetOf(workspace, item) : nothingAt(place, names);
}

function findWorkspace(db: Db, column: 'id' | 'pathKey', value: string) {
  return db.selectFrom('workspaces').selectAll().where(column, '=', value).executeTakeFirst();
}

function targetOf(workspace: Workspace, file: FileItem): Target {
  const folderIds = file.ancestors.map(({ id }) => id);
  const location = { workspaceId: workspace.id, path: pathOf(file), folderIds };
  if (!isOn('live', file)) return { location };

  const { name } = file.node;
  const { id: uuid, blobId, size, etag, updatedAt } = file.version;
  const stored = { uuid, name, contentType: contentTypeOf(name), blobId, size, etag, updatedAt };
  const steadySince = Math.max(updatedAt, topOf(file).updatedAt);
  return { location, source: { ...stored, workspace, steadySince, isPrivate: isPrivate(file) } };
}

/** `nearest` is as far as the names could be followed. */
function nothingAt(nearest: Place, names: string[]): Target {
  const path = `/${names.join('/')}`
    .slice(0, PATH_LIMITS.bytes)
    .replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD');
  const folderIds = trailOf(nearest).flatMap(({ id, kind }) => (kind === 'folder' ? id : []));
  return { location: { workspaceId: topOf(nearest).id, path, folderIds } };
}
