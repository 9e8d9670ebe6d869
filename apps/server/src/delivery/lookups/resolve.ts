import { foldCase, isUuid, nameProblem } from '@stowage/api-client/rules';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { snapshotOf } from '../../db/transactions';
import type { Item } from '../../tree/items';
import { findByUuid, withServed } from '../../tree/lookup';
import { findPlace, topOf } from '../../tree/places';
import { resolveOnDomain } from './on-domain';
import { resolvePicture } from './pictures';
import type { Site } from './sites';
import { resolveBelow, type Target, targetOf } from './targets';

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
    if (site.workspaceId) {
      const workspace = await findWorkspace(db, 'id', site.workspaceId);
      return workspace ? resolveOnDomain(db, workspace, names) : {};
    }

    const picture = await resolvePicture(db, names);
    if (picture) return { source: picture };

    const [slug = '', ...path] = names;
    if (nameProblem(slug)) return {};
    const workspace = await findWorkspace(db, 'pathKey', foldCase(slug));
    if (!workspace) return resolveFormerPath(db, slug, path);
    const top = await findPlace(db, workspace.id);
    return top ? resolveBelow(db, workspace, top, path) : {};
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

function findWorkspace(db: Db, column: 'id' | 'pathKey', value: string) {
  return db.selectFrom('workspaces').selectAll().where(column, '=', value).executeTakeFirst();
}
