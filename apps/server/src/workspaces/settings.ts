import { isIP } from 'node:net';
import { searchKey } from '@stowage/api-client/rules';
import type { z } from 'zod';
import { type Actor, requirePermission } from '../actor';
import type { Config } from '../config';
import type { Db } from '../db/tables';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import type { DataForm } from '../http/multipart';
import { requireKeyKeeper } from '../keys/api-keys';
import { keyViewOf, replaceUploadKeys } from '../keys/upload-keys';
import { withPicture } from '../pictures/pictures';
import type { SettingsChanges } from './settings-schema';
import { describeWorkspace, pathInUse } from './workspaces';

type Changes = z.infer<typeof SettingsChanges>;

/** Saves all of the changes or none. */
export async function saveSettings(deps: Deps, actor: Actor, { data, picture }: DataForm<Changes>) {
  requirePermission(actor, 'settings:manage');
  if (data.keys) requireKeyKeeper(actor);
  if (data.bindedDomain) requireBindable(deps.config, data.bindedDomain);
  const id = actor.workspaceId;

  const saved = await withPicture(deps, 'logos', picture, async (db, replacePicture) => {
    // This locks the row, so of two saves from one revision the second sees that it is stale.
    const { revision, logo } = await db
      .updateTable('workspaces')
      .set((eb) => ({ revision: eb('revision', '+', 1) }))
      .where('id', '=', id)
      .returning(['revision', 'logo'])
      .executeTakeFirstOrThrow(() => new Refusal('not_found', 'The workspace has been deleted.'));
    if (data.keys && data.revision !== undefined && data.revision !== revision - 1) {
      throw new Refusal(
        'stale_revision',
        'Someone else has changed the settings since you loaded them.',
        { field: 'keys' },
      );
    }
    await requireUnclaimed(db, id, data);

    await db
      .updateTable('workspaces')
      .set({ ...toColumns(data), logo: await replacePicture(logo) })
      .where('id', '=', id)
      .execute();
    if (data.keys) await replaceUploadKeys(db, id, data.keys);
    return describeWorkspace(db, id, keyViewOf(actor));
  });
  deps.events.emit('changed', id);
  return saved;
}

/** A column that is undefined is left as it is. */
function toColumns(changes: Changes) {
  return {
    name: changes.name,
    path: changes.path,
    pathKey: changes.path && searchKey(changes.path),
    boundDomain: changes.bindedDomain,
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
  };
}

/** A workspace that had one of the server's own names could serve a page in the console's place. */
function requireBindable({ publicUrl, cdnUrl, host }: Config, domain: string): void {
  const ownNames = [new URL(publicUrl).hostname, new URL(cdnUrl).hostname, host.toLowerCase()];
  const field = 'bindedDomain';
  if (ownNames.includes(domain)) {
    throw new Refusal('invalid_input', `${domain} is one of this server's own names.`, { field });
  }
  // These are how a proxy or a health check reaches the server.
  if (isIP(domain) || !domain.includes('.')) {
    throw new Refusal(
      'invalid_input',
      `${domain} is not a full domain name, such as cdn.example.com.`,
      { field },
    );
  }
}

async function requireUnclaimed(
  db: Db,
  id: string,
  { path, bindedDomain }: Changes,
): Promise<void> {
  const others = db.selectFrom('workspaces').select('id').where('id', '!=', id);
  if (path && (await others.where('pathKey', '=', searchKey(path)).executeTakeFirst()))
    throw pathInUse(path);
  if (bindedDomain && (await others.where('boundDomain', '=', bindedDomain).executeTakeFirst())) {
    throw new Refusal('domain_taken', `${bindedDomain} is bound to another workspace.`, {
      field: 'bindedDomain',
    });
  }
}
