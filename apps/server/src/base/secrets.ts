import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

/** 256 random bits, safe in a URL, a header and a cookie. */
export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** What the database keeps of a random secret. Guessing is hopeless, so a fast hash is enough. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** Signs values for one purpose, so that a signature made for one use passes for no other. */
export function sign(secret: string, purpose: string, ...values: (string | number)[]): string {
  return createHmac('sha256', secret)
    .update(JSON.stringify([purpose, ...values]))
    .digest('base64url');
}

/**
 * The key that signs and seals, and then any that is only accepted. While `SECRET` is being
 * replaced there are two, so whatever checks or opens something tries each.
 */
export type Keyring = readonly [current: string, ...fallbacks: string[]];

/** What `sign` gives under each key: the signatures to accept, or the keys for one purpose. */
export function deriveKeys(
  [current, ...fallbacks]: Keyring,
  purpose: string,
  ...values: (string | number)[]
): Keyring {
  const derive = (key: string) => sign(key, purpose, ...values);
  return [derive(current), ...fallbacks.map(derive)];
}

/** Compares in a time that tells nothing about where two secrets differ. */
export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(a)), Buffer.from(hashSecret(b)));
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * Encrypts text under keys from `deriveKeys`. The result is safe in a URL. A feature that stores it
 * for long needs a `rekey` hook.
 * @param seed For a result that repeats. It must be unpredictable, and never serve two texts.
 */
export function seal([key]: Keyring, text: string, seed = randomBytes(NONCE_BYTES)): string {
  const nonce = seed.subarray(0, NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', Buffer.from(key, 'base64url'), nonce);
  const parts = [nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat(parts).toString('base64url');
}

/** Throws unless one of these keys sealed it. */
export function unseal(keys: Keyring, sealed: string): string {
  const text = tryUnseal(keys, sealed);
  if (text === undefined) throw new Error('This was sealed under another key.');
  return text;
}

/** Undefined unless one of these keys sealed it. */
export function tryUnseal(keys: readonly string[], sealed: string): string | undefined {
  for (const key of keys) {
    try {
      return decrypt(key, sealed);
    } catch {
      // The next key may be the one.
    }
  }
  return undefined;
}

function decrypt(key: string, sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64url');
  const nonce = bytes.subarray(0, NONCE_BYTES);
  const decipher = createDecipheriv('aes-256-gcm', Buffer.from(key, 'base64url'), nonce, {
    authTagLength: TAG_BYTES,
  }).setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([
    decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
    decipher.final(),
  ]).toString();
}
