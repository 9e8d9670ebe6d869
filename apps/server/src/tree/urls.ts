import { MINUTE, SECOND } from '../base/clock';
import type { Config } from '../base/config';
import { isSameSecret, sign } from '../base/secrets';
import type { Version } from './places';

const STABLE_PERIOD = 30 * MINUTE;

/** `v` changes with the bytes, so that no browser shows old ones from its cache. */
export function versionUrl(config: Config, { id, etag }: Version): string {
  return `${config.cdnUrl}/${id}?v=${etag}`;
}

/** Signs the uuid and the expiry alone, which leaves image parameters free. */
export function signedUrl(config: Config, version: Version, expires: number): string {
  const signature = signatureOf(config, version.id, expires);
  return `${versionUrl(config, version)}&expires=${expires}&signature=${signature}`;
}

/** The same, for the bytes that the version has now: overwriting it ends the link. */
export function pinnedUrl(config: Config, version: Version, expires: number): string {
  const signature = signatureOf(config, version.id, expires, version.etag);
  return `${versionUrl(config, version)}&expires=${expires}&signature=${signature}`;
}

/** An expiry 30 to 60 minutes away that holds still for half an hour, so that URLs can be cached. */
export function stableExpiry(now: number): number {
  return ((Math.floor(now / STABLE_PERIOD) + 2) * STABLE_PERIOD) / SECOND;
}

/** The instant at which a URL's signature expires, or 0 when it has no true one. */
export function signedUntil(
  config: Config,
  { uuid, etag }: { uuid: string; etag: string },
  query: URLSearchParams,
): number {
  const expires = Number(query.get('expires'));
  const signature = query.get('signature');
  const isTrue =
    signature &&
    [[], [etag]].some((pin) => isSameSecret(signature, signatureOf(config, uuid, expires, ...pin)));
  return isTrue ? expires * SECOND : 0;
}

function signatureOf(
  { secret }: Config,
  versionId: string,
  expires: number,
  ...pin: string[]
): string {
  return sign(secret, 'delivery', versionId, expires, ...pin);
}
