import { isUuid, type Permission } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { findByNames } from '../../tree/lookup';
import { parsePath } from '../../tree/paths';
import { findLiveFolder, type Place, pathOf } from '../../tree/places';
import type { Workspace } from '../../tree/workspace';
import { recordAudit } from '../audit/recording';

type SiteColumns = Pick<Workspace, 'id' | 'siteRootId'>;

/** A site is the whole workspace's, so no actor that is confined to a part of it has a say. */
export function requireSiteRight(actor: Actor, permission: Permission): void {
  requirePermission(actor, permission);
  if (actor.rootId === actor.workspaceId && !actor.grantSet) return;
  throw new Refusal('forbidden', 'A site needs a caller with the root "/" and no grants.');
}

/** The setting as a caller sees it: the folder's present path, or its id once it is deleted. */
export async function describeSiteRoot(db: Db, { id, siteRootId }: SiteColumns) {
  const folder = siteRootId && (await findLiveFolder(db, id, siteRootId));
  return folder ? pathOf(folder) : siteRootId;
}

/** Sets it to a folder's path or id, or to null. The workspace's row must be locked. */
export async function changeSiteRoot(
  deps: Deps<'db' | 'clock'>,
  actor: Actor,
  workspace: SiteColumns,
  siteRoot: string | null,
): Promise<void> {
  const { db } = deps;
  // A program may send back all the settings that it has read.
  if (siteRoot === (await describeSiteRoot(db, workspace))) return;
  requireSiteRight(actor, 'files:publish');
  const folder = siteRoot === null ? null : await getFolder(db, workspace.id, siteRoot);
  await moveSiteRoot(deps, actor, workspace, folder?.node.id ?? null);
}

async function getFolder(db: Db, workspaceId: string, pathOrId: string): Promise<Place> {
  const isId = isUuid(pathOrId);
  const from = await findLiveFolder(db, workspaceId, isId ? pathOrId.toLowerCase() : workspaceId);
  const folder = from && (await findByNames(db, from, isId ? [] : parsePath(pathOrId)));
  if (folder?.node.kind === 'folder') return folder;
  throw new Refusal('not_found', `There is no folder ${pathOrId}.`, { field: 'siteRoot' });
}

/** Its caller must announce a change of settings once this has committed. */
export async function moveSiteRoot(
  { db, clock }: Deps<'db' | 'clock'>,
  actor: Actor,
  { id, siteRootId: former }: SiteColumns,
  siteRootId: string | null,
): Promise<void> {
  if (siteRootId === former) return;
  const releases = await db
    .selectFrom('releases')
    .select('folderId')
    .where('folderId', 'in', [former, siteRootId])
    .execute();
  await db
    .updateTable('workspaces')
    .set({ siteRootId, siteFallbackId: releases.length === 2 ? former : null })
    .where('id', '=', id)
    .execute();
  // Any URL may now have an older file, and this date is what delivery holds against a client's.
  await db.updateTable('nodes').set({ updatedAt: clock.now() }).where('id', '=', id).execute();
  const changes = [{ field: 'siteRoot' }];
  await recordAudit({ db, clock }, actor, { action: 'settings.changed', changes });
}
