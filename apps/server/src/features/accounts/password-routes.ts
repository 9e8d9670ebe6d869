import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { SECOND } from '../../base/clock';
import { requireAntiForgeryHeader } from '../../http/anti-forgery';
import type { Routes } from '../../http/api';
import { requireConsoleOrigin } from '../../http/authentication';
import { cookieOptions, RESET_COOKIE } from '../../http/cookies';
import { Done, done, Id } from '../../http/fields';
import { Mailed } from '../../mail/state';
import { changePassword } from './password-changes';
import { confirmReset, finishReset, RESET_LIFETIME, type Resetter, requestReset } from './resets';
import { Code, Email, NewPassword, Password } from './schemas';
import { sessionOf } from './session-cookies';

const MAX_RESETS_IN_COOKIE = 10;

const ResetId = Id.describe('Tells this reset from others in the same browser.');

export const passwordRoutes: Routes = (api, deps) => {
  const resetCookie = { ...cookieOptions(deps.config), maxAge: RESET_LIFETIME / SECOND };

  function resetterOf(request: FastifyRequest & { body: { resetId?: string } }): Resetter {
    requireConsoleOrigin(deps, request);
    const secrets = resetSecretsOf(request);
    if (secrets.length > 0) requireAntiForgeryHeader(request);
    return { secrets, resetId: request.body.resetId };
  }

  api.post(
    '/auth/forgot-1',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'requestPasswordReset',
        summary: 'Mail a code for resetting a password',
        description: 'The first of three steps. Its `resetId` ties the others to it.',
        body: z.object({ email: Email }),
        response: { 200: Mailed.extend({ resetId: ResetId }) },
      },
    },
    async (request, reply) => {
      requireConsoleOrigin(deps, request);
      const { secret, ...reset } = await requestReset(deps, request.ip, request.body.email);
      reply.setCookie(RESET_COOKIE, [...resetSecretsOf(request), secret].join('.'), resetCookie);
      return reset;
    },
  );

  api.post(
    '/auth/forgot-2',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'confirmPasswordReset',
        summary: 'Give the code for a reset, from the same browser',
        description: 'The second of three steps. Tries are limited.',
        body: z.object({ otp: Code, resetId: ResetId.optional() }),
        response: { 200: Done },
      },
    },
    (request) => done(confirmReset(deps, resetterOf(request), request.body.otp)),
  );

  api.post(
    '/auth/forgot-3',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'resetPassword',
        summary: 'Set the new password, which ends every session',
        description: 'The last of three steps.',
        body: z.object({ newpassword: NewPassword, resetId: ResetId.optional() }),
        response: { 200: Done },
      },
    },
    (request) => done(finishReset(deps, request.ip, resetterOf(request), request.body.newpassword)),
  );

  api.post(
    '/auth/password',
    {
      config: { caller: 'user' },
      schema: {
        operationId: 'changePassword',
        summary: 'Change the password, which ends the other sessions',
        description: 'Takes the present password too.',
        body: z.object({ currentPassword: Password, newPassword: NewPassword }),
        response: { 200: Done },
      },
    },
    (request) => done(changePassword(deps, sessionOf(request), request.body)),
  );
};

function resetSecretsOf({ cookies }: FastifyRequest): string[] {
  return cookies[RESET_COOKIE]?.split('.').slice(-MAX_RESETS_IN_COOKIE) ?? [];
}
