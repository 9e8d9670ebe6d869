import { randomUUID } from 'node:crypto';
import { foldCase, type Role } from '@stowage/api-client/rules';
import type { z } from 'zod';
import { type Actor, requirePermission } from '../../base/actor';
import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { insertTopFolder } from '../../tree/nodes';
import { bytesUsed } from '../../tree/places';
import { type User, workspaceLimitOf } from '../accounts/users';
import { type KeyView, keyViewOf, listUploadKeys } from '../keys/upload-keys';
import { describeSiteRoot } from '../sites/site-root';
import { proofRecord } from './domain-proof';
import { actorOfMember } from './membership';
import { pathInUse, requirePathFree } from './paths';
import type { WorkspaceBody } from './schemas';

type Described = z.infer<typeof WorkspaceBody>;

export function createWorkspace(
  deps: Deps<'config' | 'db' | 'clock'>,
  user: User,
  { name, path, access }: { name: string; path: string; access?: Described['access'] },
): Promise<Described> {
  const { maxStorage, maxMemory } = deps.config;
  const id = randomUUID();
  const now = deps.clock.now();

  return deps.db.transaction().execute(async (db) => {
    const limit = workspaceLimitOf(deps, user);
    if ((await workspaceIdsOf(db, user)).length >= limit) {
      throw new Refusal('workspace_limit', `You have reached your limit of workspaces (${limit}).`);
    }
    await db
      .insertInto('workspaces')
      .values({ id, name, path, pathKey: foldCase(path), maxStorage, maxMemory, createdAt: now })
      .onConflict((conflict) => conflict.column('pathKey').doNothing())
      .returning('id')
      .executeTakeFirstOrThrow(() => pathInUse(path));
    await requirePathFree(db, id, path);
    await db
      .insertInto('members')
      .values({ workspaceId: id, userId: user.id, role: 'owner', joinedAt: now })
      .execute();
    await insertTopFolder(db, {
      id,
      access: access === 'private' ? access : 'inherit',
      createdBy: user.id,
      updatedAt: now,
    });
    return describeWorkspace(db, deps.config, id, 'whole');
  });
}

export async function listWorkspaces(
  deps: Deps<'config' | 'db'>,
  user: User,
): Promise<Described[]> {
  const ids = await workspaceIdsOf(deps.db, user);
  return Promise.all(
    ids.map(async (id) => getWorkspace(deps, await actorOfMember(deps, user, id))),
  );
}

export function getWorkspace(
  { db, config }: Deps<'config' | 'db'>,
  actor: Actor,
): Promise<Described> {
  requirePermission(actor, 'settings:read');
  return describeWorkspace(db, config, actor.workspaceId, keyViewOf(actor));
}

async function workspaceIdsOf(db: Db, user: User): Promise<string[]> {
  const memberships = await db
    .selectFrom('members')
    .select('workspaceId')
    .where('userId', '=', user.id)
    .orderBy('joinedAt')
    .execute();
  return memberships.map(({ workspaceId }) => workspaceId);
}

export async function describeWorkspace(
  db: Db,
  config: Config,
  id: string,
  keyView: KeyView,
): Promise<Described> {
  const workspace = await db
    .selectFrom('workspaces')
    .innerJoin('nodes', 'nodes.id', 'workspaces.id')
    .selectAll('workspaces')
    .select(['nodes.bytes', 'nodes.trashBytes', 'nodes.access'])
    .where('workspaces.id', '=', id)
    .executeTakeFirstOrThrow();
  const members = await db
    .selectFrom('members')
    .select(['userId', 'role'])
    .where('workspaceId', '=', id)
    .orderBy('joinedAt')
    .execute();
  const idsOf = (...roles: Role[]) =>
    members.flatMap(({ userId, role }) => (roles.includes(role) ? userId : [])).join(',');
  const domain = workspace.claimedDomain;

  return {
    id,
    name: workspace.name,
    path: workspace.path,
    logo: workspace.logo,
    access: workspace.access === 'private' ? 'private' : 'public',
    users: idsOf('owner', 'admin', 'member'),
    owner: idsOf('owner'),
    admins: idsOf('admin'),
    storage: bytesUsed(workspace),
    MaxStorage: workspace.maxStorage,
    MaxMemory: workspace.maxMemory,
    CacheTime: workspace.cacheSeconds,
    CacheAlgo: workspace.cacheAlgorithm,
    BrowserCache: workspace.browserCacheSeconds,
    bindedDomain: workspace.boundDomain,
    domainClaim: domain === null ? null : { domain, record: proofRecord(config, id, domain) },
    siteRoot: await describeSiteRoot(db, workspace),
    secure: workspace.secure === 1,
    devMode: workspace.devMode === 1,
    domains: workspace.allowedDomains,
    autoOptimizeOnFly: workspace.optimizeOnFly === 1,
    autoOptimizeUpload: workspace.optimizeOnUpload === 1,
    autoMinify: workspace.minify === 1,
    versions: workspace.keepVersions === 1,
    keepLocation: workspace.keepLocation === 1,
    keys: JSON.stringify(await listUploadKeys(db, id, keyView)),
    revision: workspace.revision,
  };
}
