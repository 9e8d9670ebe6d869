import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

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

/** Compares in a time that tells nothing about where two secrets differ. */
export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(a)), Buffer.from(hashSecret(b)));
}
