import type { Result } from './result';
import type { CallOptions } from './transport/call-options';
import { dataForm } from './transport/forms';
import { asIs, nothing, type Transport } from './transport/transport';

export interface Release {
  number: number;
  /** Its folder's. */
  id: string;
  path: string;
  size: number;
  publishedAt: Date;
  /** In the form of an entry's `createdBy`. */
  createdBy: string;
  /** A token's `name`, a person's under `members:read`, or a key's under `settings:read`. */
  createdByName: string | null;
  isServed: boolean;
}

export interface Site {
  /** As in a `Workspace`. */
  siteRoot: string | null;
  /** The bound domain. */
  domain: string | null;
  /** The newest first. */
  releases: Release[];
}

export interface ReusedFile {
  /** From the release's folder. */
  path: string;
  /** The version that has the bytes, and what they must still be. */
  uuid: string;
  etag: string;
  modifiedAt?: Date;
}

/** What publishing has done about old releases. */
export interface PrunedReleases {
  deleted: number[];
  /** Those that are locked, or that the caller may not purge. */
  undeleted: { number: number; reason: string }[];
}

/** They need the root `/` and no grants. `deploy` of `@stowage/api-client/node` makes a whole release. */
export interface SiteCalls {
  get(options?: CallOptions): Promise<Result<Site>>;
  /** Has the bound domain serve a folder, given by path or id, or with null the top. */
  setRoot(folder: string | null, options?: CallOptions): Promise<Result>;
  /** Serves a release again: by default, the one that the present one replaced. */
  rollBack(to?: { number?: number }, options?: CallOptions): Promise<Result<{ number: number }>>;
  /** Makes a private folder for the next release. */
  begin(options?: CallOptions): Promise<Result<Pick<Release, 'number' | 'id' | 'path'>>>;
  /** Adds up to 500 files from bytes that are stored already. Gives the paths that need an upload. */
  reuse(
    reuse: { number: number; files: ReusedFile[] },
    options?: CallOptions,
  ): Promise<Result<string[]>>;
  /** Makes a release public and serves it, and deletes all but `keep` releases: 5 by default. */
  publish(
    release: { number: number; keep?: number },
    options?: CallOptions,
  ): Promise<Result<PrunedReleases>>;
  /** Deletes a release that has not been published. */
  discard(number: number, options?: CallOptions): Promise<Result>;
}

export function siteCalls({ call }: Transport): SiteCalls {
  return {
    get: (options) =>
      call('GET /site', {}, options, ({ releases, ...site }) => ({
        ...site,
        releases: releases.map((each) => ({ ...each, publishedAt: new Date(each.publishedAt) })),
      })),
    setRoot: (siteRoot, options) =>
      call('PUT /workspace/savesettings', { body: dataForm({ siteRoot }, '') }, options, nothing),
    rollBack: (body = {}, options) => call('POST /site/rollback', { body }, options, asIs),
    begin: (options) => call('POST /site/releases', {}, options, asIs),
    reuse({ number, files }, options) {
      const listed = files.map((file) => ({ ...file, modifiedAt: file.modifiedAt?.toJSON() }));
      const input = { params: { number }, body: { files: listed } };
      return call('POST /site/releases/{number}/reuse', input, options, ({ missing }) => missing);
    },
    publish({ number, keep }, options) {
      const input = { params: { number }, body: { keep } };
      return call('POST /site/releases/{number}/publish', input, options, asIs);
    },
    discard: (number, options) =>
      call('DELETE /site/releases/{number}', { params: { number } }, options, nothing),
  };
}
