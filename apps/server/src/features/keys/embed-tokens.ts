import { type Grant, isWorkspaceWide, type Permission } from '@stowage/api-client/rules';
import { errors, jwtVerify, SignJWT } from 'jose';
import { type Actor, type ActorLimits, requirePermission } from '../../base/actor';
import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { sign } from '../../base/secrets';
import { isWholeWorkspace, prepareRoot } from '../../tree/roots';
import type { WriteDeps } from '../../tree/transactions';
import { getGrantSet, parseGrants, storeGrantSet } from './grant-sets';

export const MAX_TOKEN_SECONDS = 3600;

/** Whoever holds a token can read these, so they name its root by id and never by path. */
type Claims = {
  sub: string;
  key: string;
  root: string;
  /** Those that it has anywhere. */
  permissions: Permission[];
  /** The hash of its stored grants. */
  grants?: string;
  limits: ActorLimits;
};

interface TokenRequest {
  subject: string;
  root?: string;
  rootId?: string;
  permissions: Permission[];
  grants?: Grant[];
  /** In seconds. */
  expiresIn: number;
  quota?: number | null;
  allowedTypes?: string[] | null;
  public?: boolean;
}

export async function mintEmbedToken(deps: WriteDeps, actor: Actor, input: TokenRequest) {
  if (!actor.apiKeyId) throw new Refusal('forbidden', 'Only an API key can mint a token.');
  const isConfined = !isWholeWorkspace(actor, input);
  for (const permission of input.permissions) {
    if (isConfined && isWorkspaceWide(permission)) {
      throw new Refusal(
        'invalid_input',
        `Only a token with the root "/" can have "${permission}".`,
      );
    }
    requirePermission(actor, permission);
  }
  const permissions = [...new Set(input.permissions)];
  const grants = parseGrants(actor, input.grants ?? []);
  const anywhere = new Set([...permissions, ...grants.flatMap((grant) => grant.permissions)]);
  if (anywhere.size === 0) {
    const message = 'permissions: A token needs a permission, here or in a grant.';
    throw new Refusal('invalid_input', message, { field: 'permissions' });
  }

  const issued = Math.ceil(deps.clock.now() / SECOND);
  const expires = issued + input.expiresIn;
  const claims: Claims = {
    sub: input.subject,
    key: actor.apiKeyId,
    root: await prepareRoot(deps, actor, input),
    permissions: [...anywhere],
    limits: {
      quota: input.quota ?? null,
      allowedTypes: input.allowedTypes ?? null,
      maxLinkSeconds: MAX_TOKEN_SECONDS,
    },
  };
  if (grants.length > 0) {
    const grantSet = { permissions, grants };
    claims.grants = await storeGrantSet(deps, actor.workspaceId, grantSet, expires * SECOND);
  }
  const token = await new SignJWT(claims)
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt(issued)
    .setExpirationTime(expires)
    .sign(signingKey(deps));
  return { token, rootId: claims.root, expiresAt: new Date(expires * SECOND).toISOString() };
}

export async function actorOfEmbedToken(
  deps: Deps<'config' | 'db' | 'clock'>,
  token: string,
): Promise<Actor> {
  const { payload } = await jwtVerify<Claims>(token, signingKey(deps), {
    algorithms: ['HS256'],
    currentDate: new Date(deps.clock.now()),
  }).catch((error) => {
    const fault = error instanceof errors.JWTExpired ? 'has expired' : 'is not valid';
    throw new Refusal('invalid_token', `The token ${fault}.`);
  });
  const { workspaceId } = await deps.db
    .selectFrom('apiKeys')
    .select('workspaceId')
    .where('id', '=', payload.key)
    .executeTakeFirstOrThrow(() => new Refusal('invalid_token', "The token's key is revoked."));
  const { sub: subject, root: rootId, key: mintedBy, permissions, grants, limits } = payload;
  const grantSet = grants ? await getGrantSet(deps, workspaceId, grants) : undefined;
  return { subject, workspaceId, rootId, permissions, grantSet, limits, role: null, mintedBy };
}

function signingKey({ config }: Deps<'config'>): Uint8Array {
  return Buffer.from(sign(config.secret, 'embed token'), 'base64url');
}
