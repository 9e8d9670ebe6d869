import type { CookieSerializeOptions } from '@fastify/cookie';
import type { Config } from '../base/config';

export const SESSION_COOKIE = 'stowage_session';

/** Ties the three steps of a password reset to one browser. */
export const RESET_COOKIE = 'stowage_reset';

/** Held between the first step of signing in and the second factor. */
export const CHALLENGE_COOKIE = 'stowage_challenge';

/** Held while the browser is away at the issuer of single sign-on. */
export const SSO_COOKIE = 'stowage_sso';

/** The longest that browsers keep a cookie. The server decides when a session ends. */
const MAX_AGE_SECONDS = 400 * 24 * 60 * 60;

export function cookieOptions(config: Config): CookieSerializeOptions {
  return {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: config.publicUrl.startsWith('https:') || 'auto',
    maxAge: MAX_AGE_SECONDS,
  };
}
