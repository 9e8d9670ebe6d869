import type { Result } from './result';
import type { CallOptions } from './transport/call-options';
import { nothing, type Transport } from './transport/transport';
import type { components } from './wire.gen';

export interface Workspace {
  id: string;
  name: string;
  /** The slug that starts its delivery URLs. */
  path: string;
  /** Names the logo, for `pictureUrl`. */
  logo: string | null;
  ownerId: string;
  adminIds: string[];
  /** Everyone in it, the owner and the admins included. */
  memberIds: string[];
  /** Bytes used by every version, in the trash too. */
  storage: number;
  maxStorage: number;
  /** The most bytes that its memory cache may hold. */
  maxMemory: number;
  cacheAlgorithm: 'LRU' | 'LFU';
  cacheSeconds: number;
  browserCacheSeconds: number;
  boundDomain: string | null;
  allowedDomains: string[];
  secure: boolean;
  devMode: boolean;
  optimizeOnFly: boolean;
  optimizeOnUpload: boolean;
  minify: boolean;
  /** Whether saving to a taken path adds a version. */
  versions: boolean;
  /** Counts changes to the settings. */
  revision: number;
}

export interface WorkspaceCalls {
  /** The signed-in user's workspaces. */
  list(options?: CallOptions): Promise<Result<Workspace[]>>;
  get(id: string, options?: CallOptions): Promise<Result<Workspace>>;
  /** 409 when the path is in use. */
  create(
    workspace: { name: string; path: string },
    options?: CallOptions,
  ): Promise<Result<Workspace>>;
  /** Has the server remember a workspace for the user, or with null forget it. */
  choose(id: string | null, options?: CallOptions): Promise<Result>;
}

export function workspaceCalls({ call }: Transport): WorkspaceCalls {
  return {
    list: (options) =>
      call('GET /workspace/get/myworkspaces', {}, options, (list) => list.map(toWorkspace)),
    get: (workspaceId, options) =>
      call('GET /workspace/get/{workspaceId}', { params: { workspaceId } }, options, toWorkspace),
    create: (body, options) => call('POST /workspace/create', { body }, options, toWorkspace),
    choose: (id, options) => call('POST /workspace/use', { body: { id } }, options, nothing),
  };
}

function toWorkspace(wire: components['schemas']['Workspace']): Workspace {
  return {
    id: wire.id,
    name: wire.name,
    path: wire.path,
    logo: wire.logo,
    ownerId: wire.owner,
    adminIds: splitList(wire.admins),
    memberIds: splitList(wire.users),
    storage: wire.storage,
    maxStorage: wire.MaxStorage,
    maxMemory: wire.MaxMemory,
    cacheAlgorithm: wire.CacheAlgo,
    cacheSeconds: wire.CacheTime,
    browserCacheSeconds: wire.BrowserCache,
    boundDomain: wire.bindedDomain,
    allowedDomains: splitList(wire.domains),
    secure: wire.secure,
    devMode: wire.devMode,
    optimizeOnFly: wire.autoOptimizeOnFly,
    optimizeOnUpload: wire.autoOptimizeUpload,
    minify: wire.autoMinify,
    versions: wire.versions,
    revision: wire.revision,
  };
}

function splitList(text: string | null): string[] {
  return text ? text.split(',') : [];
}
