import type { TokenRequest } from './keys';
import type { Result } from './result';
import type { ShareMode } from './rules/shares';
import type { CallOptions } from './transport/call-options';
import { nothing, type Transport } from './transport/transport';
import type { components } from './wire.gen';

/** As a token's, with the shared folder as the root. Those of the link's maker hold too. */
export type ShareLimits = Pick<
  TokenRequest,
  'quota' | 'allowedTypes' | 'maxFileSize' | 'maxFiles' | 'checkContent' | 'temporary' | 'review'
>;

export interface NewShare extends ShareLimits {
  /** The entry's `id`. The link follows it through rename and move. */
  id: string;
  /** With `upload`, visitors add files to a folder, and see nothing in it. */
  mode: ShareMode;
  /** Never, by default. */
  expiresAt?: Date | null;
  password?: string | null;
  /** Shown to visitors. */
  message?: string | null;
}

/** What a link is to. */
export interface SharedEntry {
  id: string;
  kind: 'file' | 'folder';
  /** A folder's label, where it has one. Empty for the top folder. */
  name: string;
}

/** A link, as its workspace sees it. */
export interface Share {
  id: string;
  /** Null for a caller who could not have made it. */
  url: string | null;
  mode: ShareMode;
  /** Null once it has left the caller's reach. The link doesn't work while it is in the trash. */
  entry: (SharedEntry & { path: string; inTrash: boolean }) | null;
  message: string | null;
  hasPassword: boolean;
  limits: ShareLimits;
  /** How often it has been opened. */
  opens: number;
  lastOpenedAt: Date | null;
  /** The files that have been uploaded through it. */
  received: number;
  /** In the form of an entry's `createdBy`. */
  createdBy: string;
  /** Where the caller may know it. */
  createdByName: string | null;
  createdAt: Date;
  expiresAt: Date | null;
}

export interface ShareQuery {
  /** Only the links to the entry with this id. */
  id?: string;
  /** For the next page: the id of the last share of this one. */
  before?: string;
  /** 200 by default, and 1,000 at most. */
  limit?: number;
}

export interface ShareOpening {
  /** The last part of the link. */
  secret: string;
  password?: string;
  /** Continues the visit that had this token. It needs no password, and isn't counted again. */
  token?: string;
}

/** A link, as its visitor sees it. */
export interface Visit {
  /** For `getToken`. It lasts 15 minutes. */
  token: string;
  mode: ShareMode;
  message: string | null;
  workspace: { name: string; logo: string | null };
  /** Null under `upload`. */
  entry: SharedEntry | null;
  /** When the link ends. */
  expiresAt: Date | null;
}

export interface ShareCalls {
  /** Needs `files:share`, and never gives more than the caller has. */
  create(share: NewShare, options?: CallOptions): Promise<Result<Share & { url: string }>>;
  /** Newest first. A token is given only its own. */
  list(query?: ShareQuery, options?: CallOptions): Promise<Result<Share[]>>;
  /** Its visitors' tokens end at once, and the URLs that they have within five minutes. */
  revoke(id: string, options?: CallOptions): Promise<Result>;
  /** Needs no sign-in. 401 for a missing or wrong password, and 404 for a link that has ended. */
  open(opening: ShareOpening, options?: CallOptions): Promise<Result<Visit>>;
  /** With a visitor's token: says who is sending files. */
  nameVisitor(name: string, options?: CallOptions): Promise<Result>;
}

export function shareCalls({ call }: Transport): ShareCalls {
  return {
    create({ expiresAt, ...share }, options) {
      const body = { ...share, expiresAt: expiresAt?.toISOString() };
      return call('POST /shares', { body }, options, toShare);
    },
    list: (query, options) => call('GET /shares', { query }, options, (list) => list.map(toShare)),
    revoke: (id, options) => call('DELETE /shares/{id}', { params: { id } }, options, nothing),
    open: (body, options) =>
      call('POST /shares/open', { body }, options, (visit) => ({
        ...visit,
        expiresAt: toDate(visit.expiresAt),
      })),
    nameVisitor: (name, options) =>
      call('PUT /shares/visitor', { body: { name } }, options, nothing),
  };
}

const toDate = (instant: string | null) => (instant ? new Date(instant) : null);

function toShare<Body extends components['schemas']['Share']>(share: Body) {
  const { limits, lastOpenedAt, createdAt, expiresAt, ...rest } = share;
  return {
    ...rest,
    limits: {
      ...limits,
      quota: limits.quota ?? undefined,
      allowedTypes: limits.allowedTypes ?? undefined,
    },
    lastOpenedAt: toDate(lastOpenedAt),
    createdAt: new Date(createdAt),
    expiresAt: toDate(expiresAt),
  };
}
