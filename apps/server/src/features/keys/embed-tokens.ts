import { isWorkspaceWide, type Permission } from '@stowage/api-client/rules';
import { errors, type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { type Actor, type ActorLimits, requirePermission } from '../../base/actor';
import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { sign } from '../../base/secrets';
import { runInGroup } from '../../db/grouping';
import { prepared } from '../../db/prepared';
import { metadataColumn } from '../../tree/annotations';
import { isWholeWorkspace, prepareRoot } from '../../tree/roots';
import type { WriteDeps } from '../../tree/transactions';
import { hasExpired } from './api-keys';
import { parseGrants } from './grants';
import { lastRevocation, targetsOf } from './revocations';
import { readTerms, storeTerms } from './stored-terms';
import { MAX_TOKEN_SECONDS, type TokenRequest } from './token-request';

/** Whoever holds a token can read these, so they name its root by id and never by path. */
type Claims = {
  sub: string;
  key: string;
  root: string;
  /** Those that it has anywhere. */
  permissions: Permission[];
  limits: ActorLimits;
  /** The reference to its stored terms. */
  terms?: string;
  /** The last revocation that it has outlived. */
  after?: number;
};

/** In bytes. A longer list of types goes with the stored terms, so that a token stays under 2 KB. */
const MAX_TYPES_CLAIM = 150;

export async function mintEmbedToken(deps: WriteDeps, actor: Actor, request: TokenRequest) {
  const { apiKeyId, workspaceId } = actor;
  if (!apiKeyId) throw new Refusal('forbidden', 'Only an API key can mint a token.');
  const { subject, name, metadata } = request;
  const { permissions, grantSet } = parseRights(actor, request);

  const issued = Math.ceil(deps.clock.now() / SECOND);
  const root = await prepareRoot(deps, actor, request);
  if (name) await rememberName(deps, { workspaceId, subject, name, rootId: root });
  const { revokedAt: after, validUntil } = await liveKey(deps, apiKeyId, targetsOf(subject, root));
  const expires = Math.min(
    issued + request.expiresIn,
    Math.ceil((validUntil ?? Infinity) / SECOND),
  );
  const types = request.allowedTypes ?? [];
  const allowedTypes =
    Buffer.byteLength(JSON.stringify(types)) > MAX_TYPES_CLAIM ? types : undefined;
  const terms =
    (grantSet || metadata || allowedTypes) &&
    (await storeTerms(deps, workspaceId, { grantSet, metadata, allowedTypes }, expires * SECOND));

  const limits = limitsOf(allowedTypes ? { ...request, allowedTypes: [] } : request);
  const claims: Claims = { sub: subject, key: apiKeyId, root, permissions, limits, terms, after };
  const token = await new SignJWT(claims)
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt(issued)
    .setExpirationTime(expires)
    .sign(signingKey(deps.config.secret));
  return { token, rootId: root, expiresAt: new Date(expires * SECOND).toISOString() };
}

/** Refuses a token that could do more than its key, or nothing at all. */
function parseRights(key: Actor, request: TokenRequest) {
  const invalid = (field: string, message: string) =>
    new Refusal('invalid_input', `${field}: ${message}`, { field });

  const own = [...new Set(request.permissions)];
  const wide = !isWholeWorkspace(key, request) && own.find(isWorkspaceWide);
  if (wide) throw invalid('permissions', `Only a token with the root "/" can have "${wide}".`);
  for (const permission of own) requirePermission(key, permission);
  if (request.temporary) requirePermission(key, 'files:purge');
  if (request.metadata) requirePermission(key, 'files:annotate');
  // Refused now, and not at each upload.
  metadataColumn(request.metadata ?? {});

  const grants = parseGrants(key, request.grants ?? []);
  const permissions = [...new Set([...own, ...grants.flatMap((grant) => grant.permissions)])];
  if (permissions.length === 0) {
    throw invalid('permissions', 'A token needs a permission, here or in a grant.');
  }
  if (request.review && permissions.includes('files:review')) {
    throw invalid('review', 'With "files:review", the token could approve its own files.');
  }
  return { permissions, grantSet: grants.length > 0 ? { permissions: own, grants } : undefined };
}

function limitsOf(request: TokenRequest): ActorLimits {
  const { quota = null, allowedTypes = null, maxFileSize, maxFiles } = request;
  const { checkContent, addOnly, temporary, review } = request;
  return {
    ...{ quota, allowedTypes, maxFileSize, maxFiles, checkContent, addOnly, temporary, review },
    maxLinkSeconds: MAX_TOKEN_SECONDS,
  };
}

/** Most mints repeat the name, and those shouldn't wait for the writer. */
async function rememberName(
  { db }: Deps<'db'>,
  row: { workspaceId: string; subject: string; name: string; rootId: string },
): Promise<void> {
  const known = db
    .selectFrom('subjectNames')
    .select('name')
    .where((eb) => eb.and(row));
  if (await known.executeTakeFirst()) return;
  await db
    .insertInto('subjectNames')
    .values(row)
    .onConflict((conflict) => conflict.columns(['workspaceId', 'subject']).doUpdateSet(row))
    .execute();
}

const selectKey = prepared((db, { id, targets }: { id: string; targets: string[] }) =>
  db
    .selectFrom('apiKeys')
    .select([
      'workspaceId',
      'validUntil',
      lastRevocation(sql.ref('apiKeys.workspaceId'), targets).as('revokedAt'),
    ])
    .where('id', '=', id),
);

/** The key behind a token, with the last revocation that concerns that token. */
async function liveKey({ db, clock }: Deps<'db' | 'clock'>, id: string, targets: string[]) {
  const [key] = await runInGroup(db, id, selectKey({ id, targets }));
  if (!key) throw new Refusal('invalid_token', "The token's key is revoked.");
  if (hasExpired(key, clock.now()))
    throw new Refusal('invalid_token', "The token's key has expired.");
  return key;
}

export async function actorOfEmbedToken(
  deps: Deps<'config' | 'db' | 'clock'>,
  token: string,
): Promise<Actor> {
  const payload = await claimsOf(deps, token);
  const { sub: subject, root: rootId, key: mintedBy, permissions, after = 0 } = payload;
  const { workspaceId, revokedAt } = await liveKey(deps, mintedBy, targetsOf(subject, rootId));
  if (revokedAt > after) throw new Refusal('invalid_token', 'The token is revoked.');

  const stored = payload.terms ? await readTerms(deps, workspaceId, payload.terms) : {};
  const { allowedTypes = payload.limits.allowedTypes, ...terms } = stored;
  const limits = { ...payload.limits, allowedTypes };
  const minting = { mintedBy, mintedAfter: after };
  return { subject, workspaceId, rootId, permissions, limits, role: null, ...minting, ...terms };
}

/** By secret and token. Verifying takes two trips to the thread pool, and a token is used many times. */
const verified = new LRUCache<string, Claims & JWTPayload>({ max: 10_000 });

async function claimsOf(deps: Deps<'config' | 'clock'>, token: string): Promise<Claims> {
  const now = deps.clock.now();
  const { secret, secrets } = deps.config;
  const key = sign(secret, 'verified token', token, ...secrets);
  const known = verified.get(key);
  if (known?.exp && now < known.exp * SECOND) return known;

  const options = { algorithms: ['HS256'], currentDate: new Date(now) };
  const checks = secrets.map((each) => jwtVerify<Claims>(token, signingKey(each), options));
  const { payload } = await Promise.any(checks).catch((failure: AggregateError) => {
    const isLate = failure.errors.some((error) => error instanceof errors.JWTExpired);
    const fault = isLate ? 'has expired' : 'is not valid';
    throw new Refusal('invalid_token', `The token ${fault}.`);
  });
  verified.set(key, payload);
  return payload;
}

function signingKey(secret: string): Uint8Array {
  return Buffer.from(sign(secret, 'embed token'), 'base64url');
}
