import { can } from '@stowage/api-client/rules';
import type { z } from 'zod';
import { type Actor, requirePermission } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import type { DataForm } from '../../http/multipart';
import { withPicture } from '../accounts/pictures';
import { requireKeyManager } from '../keys/api-keys';
import { keyViewOf, listUploadKeys, replaceUploadKeys } from '../keys/upload-keys';
import { changeSiteRoot, requireSiteRight } from '../sites/site-root';
import { changeDomain } from './domains';
import { changePath } from './paths';
import { recordSettingsChanges } from './settings-audit';
import type { SettingsChanges } from './settings-schema';
import { describeWorkspace } from './workspaces';

type Changes = z.infer<typeof SettingsChanges>;

/** Saves all of the changes or none. One who may only move the site's root is told only that. */
export async function saveSettings(
  deps: Deps<'config' | 'db' | 'blobs' | 'clock' | 'log' | 'events'>,
  actor: Actor,
  { data, picture }: DataForm<Changes>,
) {
  const { siteRoot, ...others } = data;
  const isSiteRootAlone = siteRoot !== undefined && !picture && Object.keys(others).length === 0;
  if (isSiteRootAlone) requireSiteRight(actor, 'files:publish');
  else requirePermission(actor, 'settings:manage');
  if (data.keys) requireKeyManager(actor);
  const id = actor.workspaceId;
  const logo = picture ?? (data.removeLogo ? null : undefined);

  const saved = await withPicture(deps, 'logos', logo, async (db, replacePicture) => {
    // This locks the row, so of two saves from one revision the second sees that it is stale.
    const workspace = await db
      .updateTable('workspaces')
      .set((eb) => ({ revision: eb('revision', '+', 1) }))
      .where('id', '=', id)
      .returning(['id', 'revision', 'logo', 'pathKey', 'boundDomain', 'siteRootId'])
      .executeTakeFirstOrThrow(() => new Refusal('not_found', 'The workspace has been deleted.'));
    requireFreshLists(data, workspace.revision - 1);
    const describe = () => describeWorkspace(db, deps.config, id, keyViewOf(actor));
    const before = await describe();

    if (data.path) await changePath(db, workspace, data.path);
    if (data.bindedDomain !== undefined)
      await changeDomain(db, deps.config, workspace, data.bindedDomain);
    if (siteRoot !== undefined) await changeSiteRoot({ ...deps, db }, actor, workspace, siteRoot);
    await db
      .updateTable('workspaces')
      .set({ ...toColumns(data), logo: await replacePicture(workspace.logo) })
      .where('id', '=', id)
      .execute();
    if (data.keys) await replaceUploadKeys(db, id, await withKeptFolders(db, id, data.keys));
    const after = await describe();
    await recordSettingsChanges({ ...deps, db }, actor, before, after);
    return after;
  });
  deps.events.emit('changed', id);
  return isSiteRootAlone && !can(actor, 'settings:read') ? { siteRoot: saved.siteRoot } : saved;
}

/** A list is sent whole, so one that began from older settings would undo what was saved since. */
function requireFreshLists({ keys, domains, revision }: Changes, present: number): void {
  if (revision === undefined || revision === present || (!keys && domains === undefined)) return;
  throw new Refusal(
    'stale_revision',
    'Someone else has changed the settings since you loaded them.',
    {
      field: keys ? 'keys' : 'domains',
    },
  );
}

/** A key's folder may have moved since the list was loaded, and that makes no new revision. */
async function withKeptFolders(db: Db, workspaceId: string, drafts: NonNullable<Changes['keys']>) {
  const saved = await listUploadKeys(db, workspaceId, 'whole');
  return drafts.map((draft) => {
    const kept = draft.keepFolder ? saved.find(({ key }) => key === draft.key) : undefined;
    return { ...draft, path: kept?.path ?? draft.path };
  });
}

/** A column that is undefined is left as it is. */
function toColumns(changes: Changes) {
  return {
    name: changes.name,
    allowedDomains: changes.domains,
    secure: changes.secure,
    devMode: changes.devMode,
    cacheAlgorithm: changes.CacheAlgo,
    cacheSeconds: changes.CacheTime,
    browserCacheSeconds: changes.BrowserCache,
    optimizeOnFly: changes.autoOptimizeOnFly,
    optimizeOnUpload: changes.autoOptimizeUpload,
    minify: changes.autoMinify,
    keepVersions: changes.versions,
    keepLocation: changes.keepLocation,
  };
}
