import type { z } from 'zod';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { changesBetween, recordAudit } from '../audit/recording';
import type { listUploadKeys } from '../keys/upload-keys';
import type { WorkspaceBody } from './schemas';

type Workspace = z.infer<typeof WorkspaceBody>;

type UploadKey = Awaited<ReturnType<typeof listUploadKeys>>[number];

/** Records how a workspace differs from what it was. Both are described for the actor. */
export async function recordSettingsChanges(
  deps: Deps<'db' | 'clock'>,
  actor: Actor,
  before: Workspace,
  after: Workspace,
): Promise<void> {
  const changes = changesBetween(settingsOf(before), settingsOf(after), ['logo']);
  if (changes.length > 0) await recordAudit(deps, actor, { action: 'settings.changed', changes });
  await recordUploadKeyChanges(deps, actor, JSON.parse(before.keys), JSON.parse(after.keys));
}

/** By the names that the client gives them. `siteRoot` is recorded where it moves, as in a deploy. */
function settingsOf(workspace: Workspace) {
  return {
    name: workspace.name,
    path: workspace.path,
    logo: workspace.logo,
    boundDomain: workspace.bindedDomain,
    domainClaim: workspace.domainClaim?.domain ?? null,
    allowedDomains: workspace.domains,
    secure: workspace.secure,
    devMode: workspace.devMode,
    cacheAlgorithm: workspace.CacheAlgo,
    cacheSeconds: workspace.CacheTime,
    browserCacheSeconds: workspace.BrowserCache,
    optimizeOnFly: workspace.autoOptimizeOnFly,
    optimizeOnUpload: workspace.autoOptimizeUpload,
    minify: workspace.autoMinify,
    versions: workspace.versions,
    keepLocation: workspace.keepLocation,
  };
}

async function recordUploadKeyChanges(
  deps: Deps<'db' | 'clock'>,
  actor: Actor,
  before: UploadKey[],
  after: UploadKey[],
): Promise<void> {
  const targetOf = ({ id, name }: UploadKey) => ({ id: String(id), name });
  const termsOf = ({ name, path, allowed }: UploadKey) => ({ name, folder: path, allowed });

  for (const key of before.filter(({ id }) => !after.some((kept) => kept.id === id))) {
    await recordAudit(deps, actor, { action: 'key.upload_key_deleted', target: targetOf(key) });
  }
  for (const key of after) {
    const old = before.find(({ id }) => id === key.id);
    const changes = old && changesBetween(termsOf(old), termsOf(key), ['folder']);
    if (changes?.length === 0) continue;
    const action = old ? 'key.upload_key_changed' : 'key.upload_key_created';
    await recordAudit(deps, actor, { action, target: targetOf(key), changes });
  }
}
