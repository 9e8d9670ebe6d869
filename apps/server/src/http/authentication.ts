import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Actor } from '../base/actor';
import type { Deps, Services } from '../base/deps';
import { Refusal } from '../base/errors';

/**
 * Who may call a route: anyone, a signed-in `user`, a `verified` one, an `actor` in a workspace by a
 * cookie or a bearer token, or an `uploader`, which is an actor by an upload key.
 */
export type Caller = 'anyone' | 'user' | 'verified' | 'actor' | 'uploader';

/** A person with a session. The feature that keeps accounts adds the rest. */
export interface SignedInUser {
  id: string;
}

/** One kind of credential. Of those that apply to a request, the last feature's is taken. */
export interface Credential {
  callers: readonly Caller[];
  /** Whether the request has this kind. Left out by one that is its callers' only kind. */
  appliesTo?(request: FastifyRequest): boolean;
  identify(
    deps: Services,
    request: FastifyRequest,
  ): Promise<{ actor: Actor } | { user: SignedInUser }>;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `actor` by default, so that a route is never left open by accident. */
    caller?: Caller;
    /** Marks a GET that changes something, and so needs the anti-forgery header. */
    unsafe?: boolean;
  }

  interface FastifyRequest {
    /** Set on `user` and `verified` routes. */
    user: SignedInUser;
    /** Set on `actor` and `uploader` routes. */
    actor: Actor;
    /** Identifies the caller. A route that has kept one waiting calls it again. */
    authenticate(): Promise<void>;
  }
}

/** Identifies the caller before the body is read, so that a stranger's upload costs nothing. */
export function addAuthentication(
  api: FastifyInstance,
  deps: Services,
  credentials: readonly Credential[],
): void {
  api.decorateRequest('user');
  api.decorateRequest('actor');
  api.decorateRequest('authenticate', async function () {
    const { caller = 'actor' } = this.routeOptions.config;
    if (caller === 'anyone' || this.is404) return;
    const credential = credentials.findLast(
      ({ callers, appliesTo }) => callers.includes(caller) && (appliesTo?.(this) ?? true),
    );
    if (!credential) throw new Refusal('unauthenticated', 'Sign in, or send a bearer token.');
    Object.assign(this, await credential.identify(deps, this));
    if (caller === 'actor') requireNamedWorkspace(this);
  });
  api.addHook('onRequest', (request) => request.authenticate());
}

function requireNamedWorkspace(request: FastifyRequest): void {
  const named = namedWorkspace(request);
  if (named && named !== request.actor.workspaceId) {
    throw new Refusal('not_found', 'This credential belongs to another workspace.');
  }
}

/** Other schemes are left alone: a proxy in front may ask for a password of its own. */
export function bearerOf(request: FastifyRequest): string | undefined {
  return /^bearer\b(.*)/i.exec(request.headers.authorization ?? '')?.[1]?.trim();
}

/** A route's own `:workspaceId` comes before the header. */
export function namedWorkspace({ params, headers }: FastifyRequest): string | undefined {
  const { workspaceId = headers['x-workspace-id']?.toString() } = params as {
    workspaceId?: string;
  };
  return workspaceId || undefined;
}

/** Refuses to set or honour a cookie for a page that isn't the console. */
export function requireConsoleOrigin({ config }: Deps<'config'>, request: FastifyRequest): void {
  const { origin } = request.headers;
  if (origin === undefined || config.consoleOrigins.includes(origin)) return;
  throw new Refusal(
    'foreign_origin',
    `Signing in works only from ${config.publicUrl} (PUBLIC_URL). Other sites send a bearer token.`,
  );
}
