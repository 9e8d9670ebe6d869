import { encodePath } from '@stowage/api-client/rules';
import type { Db } from '../../db/tables';
import { findLiveFolder, type Place } from '../../tree/places';
import type { Workspace } from '../../tree/workspace';
import type { Source } from '../source';
import { resolveBelow, type Target } from './targets';

type Look = (folder: Place, names: string[]) => Promise<Target>;

/** What a path names on a workspace's bound domain. */
export async function resolveOnDomain(
  db: Db,
  workspace: Workspace,
  names: string[],
): Promise<Target> {
  const { id, siteRootId, siteFallbackId } = workspace;
  const root = await findLiveFolder(db, id, siteRootId ?? id);
  if (!root) return {};

  const triedPaths: string[] = [];
  const look: Look = async (folder, path) => {
    const target = await resolveBelow(db, workspace, folder, path);
    if (!target.source && target.location) triedPaths.push(target.location.path);
    return target;
  };
  const target = await resolveInRoot(look, root, names, siteRootId !== null);
  if (siteRootId === null || target.redirect) return target;
  if (target.source) return ofSite(target, target.source, triedPaths);

  const fallback = siteFallbackId && (await findLiveFolder(db, id, siteFallbackId));
  const asset = fallback ? await look(fallback, names) : {};
  return asset.source && !isPage(asset.source) && !asset.source.isPrivate
    ? ofSite(asset, asset.source, triedPaths)
    : { ...target, isMissingFromSite: true };
}

/** A folder's `index.html` is served at the folder's URL, which ends in a slash. */
async function resolveInRoot(look: Look, root: Place, names: string[], isSite: boolean) {
  const name = names.at(-1);
  if (name === '') return look(root, names.with(-1, 'index.html'));

  const target = await look(root, names);
  if (target.source) return target;
  const page = isSite && name ? await look(root, names.with(-1, `${name}.html`)) : {};
  if (page.source) return page;
  // Without the slash, the page's relative links would start one folder too high.
  const index = await look(root, [...names, 'index.html']);
  const redirect = { status: 301, url: `${encodePath(names.join('/'))}/` } as const;
  return index.source ? { ...target, redirect } : target;
}

/** Another release may have other bytes of the same second at this URL, so a date proves nothing. */
function ofSite(target: Target, source: Source, triedPaths: string[]): Target {
  return {
    ...target,
    source: { ...source, sharesDate: true, isSitePage: isPage(source) },
    triedPaths,
  };
}

function isPage({ contentType }: Source): boolean {
  return contentType === 'text/html' || contentType === 'application/xhtml+xml';
}
