import type { FastifyRequest } from 'fastify';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { requireAntiForgeryHeader } from '../../http/anti-forgery';
import { bearerOf, type Credential, requireConsoleOrigin } from '../../http/authentication';
import { SESSION_COOKIE } from '../../http/cookies';
import { findSessionUser } from './sessions';
import type { User } from './users';

declare module '../../http/authentication' {
  interface SignedInUser extends User {}
}

export const sessionCredential: Credential = {
  callers: ['user', 'verified'],
  identify: async (deps, request) => ({ user: await identifyUser(deps, request) }),
};

/** Whose cookie the request has. They must be verified, unless the route is for any `user`. */
export async function identifyUser(
  deps: Deps<'config' | 'db' | 'clock'>,
  request: FastifyRequest,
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

  const { caller, unsafe } = request.routeOptions.config;
  if (unsafe || !['GET', 'HEAD'].includes(request.method)) requireAntiForgeryHeader(request);
  if (caller !== 'user' && !user.verified) {
    throw new Refusal('unverified', 'Verify your email address first.');
  }
  return user;
}
