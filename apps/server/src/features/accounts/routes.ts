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
        operationId: 'register',
        summary: 'Create an account and sign in',
        description: 'Where registration is by invitation, the address must have one.',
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
        operationId: 'logIn',
        summary: 'Sign in',
        description: 'Sets the session cookie. Failures are rate-limited.',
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
      schema: {
        operationId: 'logOut',
        summary: 'Sign out',
        description: 'Ends this session alone.',
        response: { 200: Done },
      },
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
      schema: {
        operationId: 'getCurrentUser',
        summary: 'The signed-in user',
        description: '401 without a session.',
        response: { 200: UserBody },
      },
    },
    ({ user }) => describeUser(deps, user),
  );

  api.get(
    '/auth/verify',
    {
      config: { caller: 'user', unsafe: true },
      schema: {
        operationId: 'sendVerificationCode',
        summary: 'Mail a verification code',
        description: 'The reply has the state of the mail.',
        response: { 200: Mailed },
      },
    },
    ({ user }) => sendVerificationCode(deps, user),
  );

  api.post(
    '/auth/verify',
    {
      config: { caller: 'user' },
      schema: {
        operationId: 'verifyEmail',
        summary: 'Verify the email address',
        description: 'Takes the code that was mailed. Tries are limited.',
        body: z.object({ otp: Code }),
        response: { 200: Done },
      },
    },
    ({ user, body }) => done(verifyEmail(deps, user, body.otp)),
  );
};
