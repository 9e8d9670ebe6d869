import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { isPrivate } from '../files/places';
import type { Resolved } from './resolve';
import { secondsSigned } from './signatures';

/** Refuses a request that may not have the file. Returns the Cache-Control for one that may. */
export function checkAccess(
  { config, clock }: Deps,
  { workspace, file }: Resolved,
  query: URLSearchParams,
): string {
  const maxAge = workspace.browserCacheSeconds;
  if (!isPrivate(file) && !workspace.secure) return `public, max-age=${maxAge}`;

  const seconds = secondsSigned(config, file.version.id, query, clock.now());
  if (seconds === null) {
    throw new Refusal('forbidden', 'This file needs a signed URL that has not expired.');
  }
  return `private, max-age=${Math.min(maxAge, seconds)}`;
}
