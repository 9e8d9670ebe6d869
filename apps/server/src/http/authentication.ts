import type { FastifyInstance, FastifyRequest } from 'fastify';
import { findSessionUser } from '../accounts/sessions';
import type { User } from '../accounts/users';
import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { actorOfApiKey, isApiKey } from '../keys/api-keys';
import { actorOfEmbedToken } from '../keys/embed-tokens';
import { actorOfUploadKey } from '../keys/upload-keys';
import { actorOfMember } from '../workspaces/membership';
import { requireAntiForgeryHeader } from './anti-forgery';
import { SESSION_COOKIE } from './cookies';

/**
 * Who may call a route: anyone, a signed-in `user`, a `verified` one, an `actor` in a workspace by a
 * cookie or a bearer token, or an `uploader`, which is an actor by an upload key.
 */
export type Caller = 'anyone' | 'user' | 'verified' | 'actor' | 'uploader';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `actor` by default, so that a route is never left open by accident. */
    caller?: Caller;
    /** Marks a GET that changes something, and so needs the anti-forgery header. */
    unsafe?: boolean;
  }

  interface FastifyRequest {
    /** Set on `user` and `verified` routes. */
    user: User;
    /** Set on `actor` and `uploader` routes. */
    actor: Actor;
  }
}

/** Identifies the caller before the body is read, so that a stranger's upload costs nothing. */
export function addAuthentication(api: FastifyInstance, deps: Deps): void {
  api.decorateRequest('user');
  api.decorateRequest('actor');
  api.addHook('onRequest', async (request) => {
    const { caller = 'actor' } = request.routeOptions.config;
    if (caller === 'anyone' || request.is404) return;
    if (caller === 'actor') request.actor = await identifyActor(deps, request);
    else if (caller === 'uploader') request.actor = await identifyUploader(deps, request);
    else request.user = await identifyUser(deps, request, caller);
  });
}

async function identifyActor(deps: Deps, request: FastifyRequest): Promise<Actor> {
  const named = namedWorkspace(request);
  const secret = bearerOf(request);
  if (secret === undefined) {
    const user = await identifyUser(deps, request, 'verified');
    return actorOfMember(deps, user, named ?? user.workspaceId);
  }
  const actor = await (isApiKey(secret) ? actorOfApiKey : actorOfEmbedToken)(deps, secret);
  if (named && named !== actor.workspaceId) {
    throw new Refusal('not_found', 'This credential belongs to another workspace.');
  }
  return actor;
}

function identifyUploader(deps: Deps, { headers }: FastifyRequest): Promise<Actor> {
  const key = headers['x-upload-key'];
  if (!key) throw new Refusal('unauthenticated', 'Send an upload key as X-Upload-Key.');
  return actorOfUploadKey(deps, key.toString());
}

async function identifyUser(
  deps: Deps,
  request: FastifyRequest,
  caller: 'user' | 'verified',
): Promise<User> {
  if (bearerOf(request) !== undefined) {
    throw new Refusal(
      'unauthenticated',
      'This call is for a signed-in person, not a key or token.',
    );
  }
  requireConsoleOrigin(deps, request);
  const secret = request.cookies[SESSION_COOKIE];
  const user = secret && (await findSessionUser(deps, secret));
  if (!user) throw new Refusal('unauthenticated', 'Sign in, or send a bearer token.');

  const isSafe = ['GET', 'HEAD'].includes(request.method) && !request.routeOptions.config.unsafe;
  if (!isSafe) requireAntiForgeryHeader(request);
  if (caller === 'verified' && !user.verified) {
    throw new Refusal('unverified', 'Verify your email address first.');
  }
  return user;
}

/** Other schemes are left alone: a proxy in front may ask for a password of its own. */
function bearerOf(request: FastifyRequest): string | undefined {
  return /^bearer\b(.*)/i.exec(request.headers.authorization ?? '')?.[1]?.trim();
}

/** A route's own `:workspaceId` comes before the header. */
function namedWorkspace({ params, headers }: FastifyRequest): string | undefined {
  const { workspaceId = headers['x-workspace-id']?.toString() } = params as {
    workspaceId?: string;
  };
  return workspaceId || undefined;
}

/** Refuses to set or honour a cookie for a page that isn't the console. */
export function requireConsoleOrigin({ config }: Deps, request: FastifyRequest): void {
  const { origin } = request.headers;
  if (origin === undefined || config.consoleOrigins.includes(origin)) return;
  throw new Refusal(
    'foreign_origin',
    `Signing in works only from ${config.publicUrl} (PUBLIC_URL). Other sites send a bearer token.`,
  );
}
