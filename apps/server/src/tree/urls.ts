import type { Actor } from '../base/actor';
import { MINUTE, SECOND } from '../base/clock';
import type { Config } from '../base/config';
import { deriveKeys, isSameSecret, type Keyring, seal, sign, unseal } from '../base/secrets';
import type { Version } from './places';

// A signature is a MAC, a dot, and the subject that it was made for, encrypted. Both are in one
// parameter, so that whoever copies it to another of the file's URLs takes the two along.

const STABLE_PERIOD = 30 * MINUTE;

/** A user's id has this length. Shorter subjects are padded to it, and so look alike. */
const SUBJECT_LENGTH = 36;

/** Whom a URL is signed for. */
interface Signer {
  config: Config;
  actor: Actor;
}

/** What a true signature says. One from release 0.1 names no subject. */
export interface Signature {
  expiresAt: number;
  subject?: string;
}

/** `v` changes with the bytes, so that no browser shows old ones from its cache. */
export function versionUrl(config: Config, { id, etag }: Version): string {
  return `${config.cdnUrl}/${id}?v=${etag}`;
}

/** Signs the uuid, the expiry and the subject alone, which leaves image parameters free. */
export function signedUrl(signer: Signer, version: Version, expires: number): string {
  return urlSigning(signer, version, expires, [version.id, expires]);
}

/** The same, for the bytes that the version has now: overwriting it ends the link. */
export function pinnedUrl(signer: Signer, version: Version, expires: number): string {
  return urlSigning(signer, version, expires, [version.id, expires, version.etag]);
}

/**
 * An expiry that holds still, so that URLs can be cached. It is 30 to 60 minutes away or, for an actor
 * who may not sign for that long, from half to all of what they may.
 */
export function stableExpiry(now: number, { limits }: Actor): number {
  const period = Math.min(STABLE_PERIOD, (limits.maxLinkSeconds * SECOND) / 2);
  return ((Math.floor(now / period) + 2) * period) / SECOND;
}

/** Undefined unless the URL has a true signature, which may have expired. */
export function readSignature(
  config: Config,
  { uuid, etag }: { uuid: string; etag: string },
  query: URLSearchParams,
): Signature | undefined {
  const expires = Number(query.get('expires'));
  const [mac, sealed, ...rest] = query.get('signature')?.split('.') ?? [];
  if (!mac || rest.length > 0) return undefined;
  const isTrue = config.secrets.some((secret) =>
    [[], [etag]].some((pin) => isSameSecret(mac, macOf(secret, sealed, [uuid, expires, ...pin]))),
  );
  if (!isTrue) return undefined;
  const subject = sealed && unseal(subjectKeysOf(config), sealed).trimEnd();
  return { expiresAt: expires * SECOND, subject };
}

type Signed = (string | number)[];

function urlSigning(signer: Signer, version: Version, expires: number, values: Signed): string {
  const sealed = sealedSubjectOf(signer, expires);
  const signature = `${macOf(signer.config.secret, sealed, values)}.${sealed}`;
  return `${versionUrl(signer.config, version)}&expires=${expires}&signature=${signature}`;
}

function macOf(secret: string, sealedSubject: string | undefined, values: Signed): string {
  return sealedSubject === undefined
    ? sign(secret, 'delivery', ...values)
    : sign(secret, 'delivery to a subject', sealedSubject, ...values);
}

/** An actor lasts for one request, so a listing seals once for all its entries. */
const lastSealed = new WeakMap<Actor, { expires: number; sealed: string }>();

/** The nonce follows from the subject and the expiry, so that the URL holds still while they do. */
function sealedSubjectOf({ config, actor }: Signer, expires: number): string {
  const last = lastSealed.get(actor);
  if (last?.expires === expires) return last.sealed;
  const seed = Buffer.from(sign(config.secret, 'URL nonce', actor.subject, expires), 'base64url');
  const sealed = seal(subjectKeysOf(config), actor.subject.padEnd(SUBJECT_LENGTH), seed);
  lastSealed.set(actor, { expires, sealed });
  return sealed;
}

function subjectKeysOf({ secrets }: Config): Keyring {
  return deriveKeys(secrets, 'URL subject');
}
