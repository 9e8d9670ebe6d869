import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../base/errors';
import type { Routes } from '../../http/api';
import { requireConsoleOrigin } from '../../http/authentication';
import { CHALLENGE_COOKIE, cookieOptions, SESSION_COOKIE } from '../../http/cookies';
import { Done, done } from '../../http/fields';
import { Mailed } from '../../mail/state';
import { type Admission, answerChallenge } from './admission';
import {
  Code,
  Email,
  NewPassword,
  Password,
  SecondFactorCode,
  UserBody,
  UserName,
} from './schemas';
import { deviceOf, setAdmissionCookie } from './session-cookies';
import { endSession } from './sessions';
import { logIn, register } from './sign-in';
import { describeUser } from './users';
import { sendVerificationCode, verifyEmail } from './verification';

export const accountRoutes: Routes = (api, deps) => {
  const fromConsole = async (request: FastifyRequest) => requireConsoleOrigin(deps, request);

  function enter(reply: FastifyReply, admission: Admission) {
    setAdmissionCookie(deps.config, reply, admission);
    if ('user' in admission) return describeUser(deps, admission.user);
    throw new Refusal('second_factor_required', 'Now give a code from your second factor.');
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
    async (request, reply) =>
      enter(reply.status(201), await register(deps, deviceOf(request), request.body)),
  );

  api.post(
    '/auth/login',
    {
      config: { caller: 'anyone' },
      onRequest: fromConsole,
      schema: {
        operationId: 'logIn',
        summary: 'Sign in',
        description:
          'Sets the session cookie. Failures are rate-limited. An account with a second factor gets 401 `second_factor_required`, and goes on with `login/code`.',
        body: z.object({ email: Email, password: Password }),
        response: { 200: UserBody },
      },
    },
    async (request, reply) => enter(reply, await logIn(deps, deviceOf(request), request.body)),
  );

  api.post(
    '/auth/login/code',
    {
      config: { caller: 'anyone' },
      onRequest: fromConsole,
      schema: {
        operationId: 'finishLogIn',
        summary: 'Finish signing in, with a second factor',
        description: 'From the same browser, within ten minutes. Tries are limited.',
        body: z.object({ code: SecondFactorCode }),
        response: { 200: UserBody },
      },
    },
    async (request, reply) => {
      const answer = { ...request.body, challenge: request.cookies[CHALLENGE_COOKIE] ?? '' };
      const session = await answerChallenge(deps, deviceOf(request), answer);
      return enter(reply.clearCookie(CHALLENGE_COOKIE, cookieOptions(deps.config)), session);
    },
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
