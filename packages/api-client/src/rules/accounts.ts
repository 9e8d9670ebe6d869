import { normalizeDomain } from './domains';

export const MIN_PASSWORD_LENGTH = 8;

/** The number of digits in a mailed code. */
export const CODE_LENGTH = 6;

/** Why single sign-on has sent someone back to the sign-in page. */
export type SsoFailure =
  | 'denied'
  | 'expired'
  | 'failed'
  | 'rate_limited'
  | 'registration_closed'
  | 'no_email'
  | 'unverified_at_issuer'
  | 'unverified_here'
  | 'linked_to_another';

const DIGIT = /\p{Nd}/u;

/** An email address as it is stored and compared: in lower case, with its domain in punycode. */
export function normalizeEmail(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/(?<=@)[^@]*$/, (domain) => {
      const isInternational = /^[\p{L}\p{M}\p{N}.-]+$/u.test(domain) && /\P{ASCII}/u.test(domain);
      return (isInternational && normalizeDomain(domain)) || domain;
    });
}

/** A mailed code in ASCII digits, without the spaces, hyphens and direction marks that come with it. */
export function normalizeCode(typed: string): string {
  return typed.replace(/[\s\p{Cf}-]/gu, '').replace(/\p{Nd}/gu, valueOfDigit);
}

/** Unicode keeps each script's digits together, in order from zero. */
function valueOfDigit(digit: string): string {
  const codePoint = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(codePoint - before - 1))) before++;
  return String(before % 10);
}
