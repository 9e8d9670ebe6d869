import type { Result } from './result';
import {
  fromWireName,
  type SettingsChanges,
  splitList,
  toSettings,
  toUploadKeys,
  toWireChanges,
  type UploadKey,
  type WorkspaceSettings,
} from './settings';
import type { CallOptions } from './transport/call-options';
import { dataForm } from './transport/forms';
import { nothing, type Transport } from './transport/transport';
import type { components } from './wire.gen';

export interface Workspace extends WorkspaceSettings {
  id: string;
  /** Names the logo, for `pictureUrl`. */
  logo: string | null;
  /** What a file is, unless it or a folder above says otherwise. `files.setAccess` changes it. */
  access: 'public' | 'private';
  /** A domain that is bound once `checkDomain` finds this DNS record. It serves nothing until then. */
  domainClaim: { domain: string; record: { type: 'TXT'; name: string; value: string } } | null;
  /**
   * The path of the folder that the bound domain serves as `/`, or that folder's id once it is
   * deleted. Null for the top. `sites.setRoot` changes it.
   */
  siteRoot: string | null;
  ownerId: string;
  adminIds: string[];
  /** Everyone in it, the owner and the admins included. */
  memberIds: string[];
  /** Bytes used by every version, in the trash too. */
  storage: number;
  maxStorage: number;
  /** The most bytes that its memory cache may hold. */
  maxMemory: number;
  uploadKeys: UploadKey[];
  /** Counts changes to the settings. */
  revision: number;
}

export interface WorkspaceCalls {
  /** The signed-in user's workspaces. */
  list(options?: CallOptions): Promise<Result<Workspace[]>>;
  get(id: string, options?: CallOptions): Promise<Result<Workspace>>;
  /** 409 when the path is, or has been, another workspace's. */
  create(
    workspace: { name: string; path: string; access?: Workspace['access'] },
    options?: CallOptions,
  ): Promise<Result<Workspace>>;
  /** Has the server remember a workspace for the user, or with null forget it. */
  choose(id: string | null, options?: CallOptions): Promise<Result>;
  /** Saves the fields given, or none of them. A refusal's `error.field` is the one at fault. */
  saveSettings(changes: SettingsChanges, options?: CallOptions): Promise<Result<Workspace>>;
  /** Binds the claimed domain if its record is there. Otherwise `domain_unproven` says what was found. */
  checkDomain(options?: CallOptions): Promise<Result<Workspace>>;
  /** Deletes the workspace and its files for good. For the Owner, who repeats its name. */
  delete(confirmation: { name: string }, options?: CallOptions): Promise<Result>;
}

export function workspaceCalls({ call }: Transport): WorkspaceCalls {
  return {
    list: (options) =>
      call('GET /workspace/get/myworkspaces', {}, options, (list) => list.map(toWorkspace)),
    get: (workspaceId, options) =>
      call('GET /workspace/get/{workspaceId}', { params: { workspaceId } }, options, toWorkspace),
    create: (body, options) => call('POST /workspace/create', { body }, options, toWorkspace),
    choose: (id, options) => call('POST /workspace/use', { body: { id } }, options, nothing),
    async saveSettings(changes, options) {
      const body = dataForm(toWireChanges(changes), 'logo', changes.logo ?? undefined);
      // Only the reply to `sites.setRoot` may be less than a workspace.
      const result = await call('PUT /workspace/savesettings', { body }, options, (saved) =>
        toWorkspace(saved as components['schemas']['Workspace']),
      );
      if (result.ok || !result.error.field) return result;
      return { ...result, error: { ...result.error, field: fromWireName(result.error.field) } };
    },
    checkDomain: (options) => call('POST /workspace/checkdomain', {}, options, toWorkspace),
    delete: (body, options) => call('POST /workspace/delete', { body }, options, nothing),
  };
}

function toWorkspace(wire: components['schemas']['Workspace']): Workspace {
  return {
    ...toSettings(wire),
    id: wire.id,
    logo: wire.logo,
    access: wire.access,
    domainClaim: wire.domainClaim ?? null,
    siteRoot: wire.siteRoot ?? null,
    ownerId: wire.owner,
    adminIds: splitList(wire.admins),
    memberIds: splitList(wire.users),
    storage: wire.storage,
    maxStorage: wire.MaxStorage,
    maxMemory: wire.MaxMemory,
    uploadKeys: toUploadKeys(wire),
    revision: wire.revision,
  };
}
