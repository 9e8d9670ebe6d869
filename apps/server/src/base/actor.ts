import {
  can,
  type GrantSet,
  type Metadata,
  type Permission,
  type Role,
  type ShareMode,
} from '@stowage/api-client/rules';
import { DAY, SECOND } from './clock';
import type { Services } from './deps';
import { Refusal } from './errors';

/**
 * Who is acting in a workspace, where, and within what limits. Every kind of credential is turned
 * into one of these, so no operation knows which kind it was.
 */
export interface Actor {
  /** What the actor's changes are recorded under. */
  subject: string;
  workspaceId: string;
  /** The folder that the actor sees as `/`. A workspace's top folder has the workspace's id. */
  rootId: string;
  /** Those that it has anywhere. */
  permissions: readonly Permission[];
  /** Set for a token with grants. They say where each of its permissions holds. */
  grantSet?: GrantSet;
  limits: ActorLimits;
  /** Set on every file that it uploads. */
  metadata?: Metadata;
  /** Null unless the actor is a signed-in person, whose id is then the subject. */
  role: Role | null;
  /** Set for an actor that may mint tokens, which then die with this key. */
  apiKeyId?: string;
  /** Set for a token: the id of the API key that minted it. */
  mintedBy?: string;
  /** Set for a token: the last revocation that it has outlived. */
  mintedAfter?: number;
  /** Set for an outsider who has opened a share link. */
  visit?: Visit;
  /** Set for an actor whose uploads are counted against this key. */
  uploadKey?: string;
  /** Set for a request that may be repeated. Call it in the transaction that the reply tells of. */
  keepReply?(db: Services['db'], reply: unknown): Promise<void>;
}

export interface Visit {
  shareId: string;
  mode: ShareMode;
  /** What is shared. Empty for its maker's root, whose name a token is not told either. */
  name: string;
  /** Where one file is shared, the root is its folder, and nothing else in that exists. */
  fileId?: string;
  /** What a visitor uploads must fit the limits of the link's maker too, in the maker's root. */
  maker: Pick<Actor, 'rootId' | 'limits'>;
}

export interface ActorLimits {
  /** The most bytes that may lie below the root. The workspace's own quota applies as well. */
  quota: number | null;
  /** Extensions or media types. Null allows any. */
  allowedTypes: readonly string[] | null;
  /** The longest that a link signed by the actor may last. */
  maxLinkSeconds: number;
  maxFileSize?: number;
  /** The most files and folders that may lie below the root, the trash included. */
  maxFiles?: number;
  /** A file's bytes must not be recognisably of another type than its name says. */
  checkContent?: boolean;
  /** `files:write` adds entries, and changes none. */
  addOnly?: boolean;
  /** The seconds after which each file that it makes expires. */
  temporary?: number;
  /** What it writes is pending. */
  review?: boolean;
  /** Confines uploads to this folder, and has them numbered rather than replace anything. */
  dropFolder?: { id: string; subpath: string };
}

/** The reach of an actor that nothing confines within its workspace. */
export function wholeWorkspace(workspaceId: string) {
  const limits = { quota: null, allowedTypes: null, maxLinkSeconds: (7 * DAY) / SECOND };
  return { workspaceId, rootId: workspaceId, limits };
}

/** For what the server or its operator does, which no permission limits. */
export function operatorIn(workspaceId: string): Actor {
  return { ...wholeWorkspace(workspaceId), subject: 'operator', permissions: [], role: null };
}

export function requirePermission(actor: Actor, permission: Permission): void {
  if (!can(actor, permission)) {
    throw new Refusal('forbidden', `This needs the "${permission}" permission.`);
  }
}
