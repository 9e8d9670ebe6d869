import { nameProblem, PATH_LIMITS } from '@stowage/api-client/rules';
import { SECOND } from '../../base/clock';
import type { Db } from '../../db/tables';
import { contentTypeOf } from '../../media/content-types';
import { idsAlong } from '../../tree/change-log';
import { type FileItem, type Item, isFile, isOn } from '../../tree/items';
import { findChild, withServed } from '../../tree/lookup';
import { isPrivate, lineageOf, namesOf, type Place, pathOf, topOf } from '../../tree/places';
import type { Workspace } from '../../tree/workspace';
import type { Source } from '../source';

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
  /** The paths that were tried before `location`'s. A file that arrives at one takes its place. */
  triedPaths?: readonly string[];
  /** Set where a domain that serves a `siteRoot` has nothing at the URL. */
  isMissingFromSite?: boolean;
  /** What serves it instead. */
  redirect?: { status: 301 | 302; url: string };
}

/** What is at a path below a folder. */
export async function resolveBelow(
  db: Db,
  workspace: Workspace,
  folder: Place,
  names: string[],
): Promise<Target> {
  const fromTop = [...namesOf(folder), ...names];
  let place = folder;
  for (const name of names) {
    const child: Place | undefined = nameProblem(name)
      ? undefined
      : await findChild(db, place, name);
    if (!child) return nothingAt(place, fromTop);
    place = child;
  }
  const item = await withServed(db, place);
  return isFile(item) ? targetOf(db, workspace, item) : nothingAt(place, fromTop);
}

export async function targetOf(db: Db, workspace: Workspace, file: Item): Promise<Target> {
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
