import { jwtVerify, SignJWT } from 'jose';
import type { Actor } from '../../base/actor';
import { DAY, MINUTE, SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { sign } from '../../base/secrets';
import { unexpiredShares } from './links';
import { findReach } from './reach';

/** Tells it from an embed token. */
const PREFIX = 'shr_';

const LIFETIME = 15 * MINUTE;

/** How long after its expiry a token can be traded for the next, as when a laptop has slept. */
const GRACE = DAY;

/** It carries no rights: those are looked up at each use, so that revoking works at once. */
type Claims = {
  sub: string;
  /** The share's id. A client takes this and `sub` as the token's identity. */
  root: string;
  /** Unseals the terms of the link's maker. */
  key: string;
};

type TokenDeps = Deps<'config' | 'clock'>;

export function isVisitorToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

export async function mintVisitorToken(deps: TokenDeps, claims: Claims): Promise<string> {
  const token = await new SignJWT(claims)
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(new Date(deps.clock.now() + LIFETIME))
    .sign(signingKey(deps.config.secret));
  return PREFIX + token;
}

export async function subjectOfEarlierToken(deps: TokenDeps, shareId: string, token: string) {
  const claims = await claimsOf(deps, token, GRACE);
  return claims?.root === shareId ? claims.sub : undefined;
}

export async function actorOfVisitorToken(
  deps: TokenDeps & Deps<'db'>,
  token: string,
): Promise<Actor> {
  const claims = await claimsOf(deps, token, 0);
  if (!claims) throw new Refusal('invalid_token', 'The token has expired, or is not valid.');
  const share = await unexpiredShares(deps.db, deps.clock.now())
    .selectAll()
    .where('id', '=', claims.root)
    .executeTakeFirst();
  const reach = share && (await findReach(deps, share, claims.key));
  if (!reach) throw linkEnded();
  return { ...reach.actor, subject: claims.sub };
}

export function linkEnded(): Refusal {
  return new Refusal('invalid_token', 'The link has expired, or has been revoked.');
}

function claimsOf(deps: TokenDeps, token: string, grace: number): Promise<Claims | undefined> {
  const jwt = token.slice(PREFIX.length);
  const options = {
    algorithms: ['HS256'],
    currentDate: new Date(deps.clock.now()),
    clockTolerance: grace / SECOND,
  };
  const checks = deps.config.secrets.map((each) =>
    jwtVerify<Claims>(jwt, signingKey(each), options),
  );
  return Promise.any(checks).then(
    ({ payload }) => payload,
    () => undefined,
  );
}

function signingKey(secret: string): Uint8Array {
  return Buffer.from(sign(secret, 'visitor token'), 'base64url');
}
