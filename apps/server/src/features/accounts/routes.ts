import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Routes } from '../../http/api';
import { requireConsoleOrigin } from '../../http/authentication';
import { cookieOptions, SESSION_COOKIE } from '../../http/cookies';
import { Done, done } from '../../http/fields';
import { Mailed } from '../../mail/state';
import { Code, Email, NewPassword, Password, UserBody, UserName } from './schemas';
import { endSession, type Session } from './sessions';
import { logIn, register } from './sign-in';
import { describeUser } from './users';
import { sendVerificationCode, verifyEmail } from './verification';

export const accountRoutes: Routes = (api, deps) => {
  const fromConsole = async (request: FastifyRequest) => requireConsoleOrigin(deps, request);

  function enter(reply: FastifyReply, { user, secret }: Session) {
    reply.setCookie(SESSION_COOKIE, secret, cookieOptions(deps.config));
    return describeUser(deps, user);
  }

  api.post(
    '/auth/register',
    {
      config: { caller: 'anyone', creates: true },
      onRequest: fromConsole,
      schema: {
        summary: 'Create an account and sign in',
        body: z.object({ name: UserName, email: Email, password: NewPassword }),
        response: { 201: UserBody },
      },
    },
    async ({ ip, body }, reply) => enter(reply.status(201), await register(deps, ip, body)),
  );

  api.post(
    '/auth/login',
    {
      config: { caller: 'anyone' },
      onRequest: fromConsole,
      schema: {
        summary: 'Sign in',
        body: z.object({ email: Email, password: Password }),
        response: { 200: UserBody },
      },
    },
    async ({ ip, body }, reply) => enter(reply, await logIn(deps, ip, body)),
  );

  api.get(
    '/auth/logout',
    {
      config: { caller: 'user', unsafe: true },
      schema: { summary: 'Sign out', response: { 200: Done } },
    },
    ({ cookies }, reply) => {
      reply.clearCookie(SESSION_COOKIE, cookieOptions(deps.config));
      return done(endSession(deps, cookies[SESSION_COOKIE] ?? ''));
    },
  );

  api.get(
    '/auth/me',
    {
      config: { caller: 'user' },
      schema: { summary: 'The signed-in user', response: { 200: UserBody } },
    },
    ({ user }) => describeUser(deps, user),
  );

  api.get(
    '/auth/verify',
    {
      config: { caller: 'user', unsafe: true },
      schema: { summary: 'Mail a verification code', response: { 200: Mailed } },
    },
    ({ user }) => sendVerificationCode(deps, user),
  );

  api.post(
    '/auth/verify',
    {
      config: { caller: 'user' },
      schema: {
        summary: 'Verify the email address',
        body: z.object({ otp: Code }),
        response: { 200: Done },
      },
    },
    ({ user, body }) => done(verifyEmail(deps, user, body.otp)),
  );
};
