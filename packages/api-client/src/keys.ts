import type { Result } from './result';
import type { Metadata } from './rules/annotations';
import type { Grant } from './rules/grants';
import type { Permission } from './rules/permissions';
import type { CallOptions } from './transport/call-options';
import { toWireTime } from './transport/instants';
import { asIs, nothing, type Transport } from './transport/transport';

export interface ApiKey {
  id: string;
  name: string;
  permissions: Permission[];
  createdAt: Date;
  /** Null for a key from before makers were recorded. */
  createdBy: { id: string; name: string; isMember: boolean } | null;
  /** To the minute. Null if no use has been recorded. */
  lastUsedAt: Date | null;
  /** When it stops working, with every token that it minted. Null for never. */
  expiresAt: Date | null;
}

export type TokenRequest = TokenTerms &
  (
    | {
        /** The folder that the token sees as `/`. A missing one is created private. */
        root: string;
      }
    | {
        /** That folder's uuid, which lasts through a rename. 404 once the folder is gone. */
        rootId: string;
      }
  );

interface TokenTerms {
  /** Your own id for the person. Their changes are recorded under it. */
  subject: string;
  /** The key's own, or fewer. They hold wherever no grant matches, and with grants may be none. */
  permissions: Permission[];
  /** Other permissions for some folders, 500 at most. The deepest grant that matches decides. */
  grants?: Grant[];
  /** In seconds: 900 by default, 3600 at most. */
  expiresIn?: number;
  /** The most bytes that may lie below the root. */
  quota?: number;
  /** Extensions or media types, such as `pdf` or `image/*`. */
  allowedTypes?: string[];
  /** The most bytes that one file may have. */
  maxFileSize?: number;
  /** The most files and folders that may lie below the root, the trash included. */
  maxFiles?: number;
  /** Refuses a file whose bytes are recognisably of another type than its name says. */
  checkContent?: boolean;
  /** It may add files, and not change, rename or move any. A taken name gets a number. */
  addOnly?: boolean;
  /** The subject as people see it, in Details and Activity. */
  name?: string;
  /** Set on every file that the token uploads. The key needs `files:annotate`. */
  metadata?: Metadata;
  /** In seconds. Each new file expires then, unless you clear its `expiresAt`. The key needs `files:purge`. */
  temporary?: number;
  /** What it writes is `pending`, and is served to nobody but reviewers until one approves it. */
  review?: boolean;
  /** Accepts a root that exists and is public. Without it, that is a 409. */
  public?: boolean;
}

export interface EmbedToken {
  token: string;
  /** The uuid of its root, for the next mint. */
  rootId: string;
  expiresAt: Date;
}

/** For a signed-in Owner or Admin. */
export interface ApiKeyCalls {
  list(options?: CallOptions): Promise<Result<ApiKey[]>>;
  /** The secret is given this once. By default a key has all of `files:*` and `analytics:read`. */
  create(
    key: { name: string; permissions?: Permission[]; expiresAt?: Date },
    options?: CallOptions,
  ): Promise<Result<ApiKey & { secret: string }>>;
  /** Ends the key, every token that it minted, and the invitations that they sent. */
  revoke(id: string, options?: CallOptions): Promise<Result>;
}

export interface UsageQuery {
  /** Only the roots directly in this folder, so that no two overlap. */
  path?: string;
  /** By default, all the traffic that is kept. */
  from?: Date;
  /** Left out of the range, so that months add up. */
  to?: Date;
  cursor?: string;
}

/** A folder that has been a token's root. */
export interface RootUsage {
  id: string;
  path: string;
  label: string | null;
  inTrash: boolean;
  /** Every version that it has now, in the trash too. */
  bytes: number;
  /** Those that it has now, outside the trash. */
  files: number;
  /** These three are for the range. */
  requests: number;
  sentBytes: number;
  receivedBytes: number;
}

export interface Job {
  /** One that has failed is still tried again. */
  state: 'running' | 'done' | 'failed';
  /** In versions and folders. */
  done: number;
  total: number;
}

/** For a client with an `apiKey`. All but `create` are for a signed-in Owner or Admin too. */
export interface TokenCalls {
  /** Mints a short-lived token to hand to a browser. */
  create(request: TokenRequest, options?: CallOptions): Promise<Result<EmbedToken>>;
  /** Ends every token that has been minted so far for a subject, or for a root. */
  revoke(target: { subject: string } | { rootId: string }, options?: CallOptions): Promise<Result>;
  /** Each root's storage and traffic, by name and a hundred at a time. Needs `analytics:read`. */
  usage(
    query?: UsageQuery,
    options?: CallOptions,
  ): Promise<Result<{ roots: RootUsage[]; nextCursor: string | null }>>;
  /**
   * Deletes a folder for good, with its trash and its names in the feed and the log. It is gone at
   * once, and the job with this `id` does the rest. Needs `files:purge`.
   */
  erase(
    target: { root: string } | { rootId: string },
    options?: CallOptions,
  ): Promise<Result<{ id: string }>>;
  /** How far an erasure has come. */
  job(id: string, options?: CallOptions): Promise<Result<Job>>;
}

export function apiKeyCalls({ call }: Transport): ApiKeyCalls {
  return {
    list: (options) => call('GET /workspace/apikeys', {}, options, (keys) => keys.map(toApiKey)),
    create: (key, options) => {
      const body = { ...key, expiresAt: toWireTime(key.expiresAt) };
      return call('POST /workspace/apikeys', { body }, options, toApiKey);
    },
    revoke: (id, options) =>
      call('DELETE /workspace/apikeys/{id}', { params: { id } }, options, nothing),
  };
}

export function tokenCalls({ call }: Transport): TokenCalls {
  return {
    create: (body, options) =>
      call('POST /embed/tokens', { body }, options, ({ token, rootId, expiresAt }) => ({
        token,
        rootId,
        expiresAt: new Date(expiresAt),
      })),
    revoke: (body, options) => call('POST /embed/revoke', { body }, options, nothing),
    usage: ({ from, to, ...rest } = {}, options) => {
      const query = { ...rest, from: toWireTime(from), to: toWireTime(to) };
      return call('GET /embed/usage', { query }, options, asIs);
    },
    erase: (body, options) => call('POST /embed/erase', { body }, options, asIs),
    job: (id, options) => call('GET /jobs/{id}', { params: { id } }, options, asIs),
  };
}

function toApiKey<
  Wire extends { createdAt: string; lastUsedAt: string | null; expiresAt: string | null },
>({ createdAt, lastUsedAt, expiresAt, ...key }: Wire) {
  return {
    ...key,
    createdAt: new Date(createdAt),
    lastUsedAt: lastUsedAt ? new Date(lastUsedAt) : null,
    expiresAt: expiresAt ? new Date(expiresAt) : null,
  };
}
