import type { Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import { asIs, type Transport } from '../transport/transport';
import { type Entry, type FileEntry, toEntry, toFileEntry } from './entries';

export interface LookupCalls {
  /** All versions of one version's file, newest first. */
  versions(uuid: string, options?: CallOptions): Promise<Result<FileEntry[]>>;
  /** Those of these paths, 1,000 at most, at which there is a file or a folder. */
  existing(
    paths: string[],
    options?: CallOptions & { /** The uuid of the folder that they start from. */ parent?: string },
  ): Promise<Result<string[]>>;
  /** What is set public below a folder, and so is served whatever that says. It names the first 20. */
  exceptions(
    uuid: string,
    options?: CallOptions,
  ): Promise<Result<{ entries: Entry[]; total: number }>>;
  /** A URL for a version's present bytes, for `expiresIn` seconds: 7 days at most, an hour under a token. */
  sign(link: { uuid: string; expiresIn: number }, options?: CallOptions): Promise<Result<string>>;
}

export function lookupCalls({ call }: Transport): LookupCalls {
  return {
    versions: (uuid, options) =>
      call('GET /cdn/storage/versions', { query: { uuid } }, options, (versions) =>
        versions.map(toFileEntry),
      ),
    existing: (paths, options) =>
      call(
        'POST /cdn/storage/existing',
        { body: { paths, parent: options?.parent } },
        options,
        asIs,
      ),
    exceptions: (uuid, options) =>
      call('GET /cdn/storage/exceptions', { query: { uuid } }, options, ({ entries, total }) => ({
        entries: entries.map(toEntry),
        total,
      })),
    sign: (body, options) => call('POST /cdn/storage/sign', { body }, options, ({ url }) => url),
  };
}
