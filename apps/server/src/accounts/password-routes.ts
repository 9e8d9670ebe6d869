import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { SECOND } from '../clock';
import { requireAntiForgeryHeader } from '../http/anti-forgery';
import type { Routes } from '../http/api';
import { requireConsoleOrigin } from '../http/authentication';
import { cookieOptions, RESET_COOKIE, SESSION_COOKIE } from '../http/cookies';
import { Done, done } from '../http/fields';
import {
  changePassword,
  confirmReset,
  finishReset,
  RESET_LIFETIME,
  requestReset,
} from './password-changes';
import { Code, Email, NewPassword, Password } from './schemas';

export const passwordRoutes: Routes = (api, deps) => {
  const resetCookie = { ...cookieOptions(deps.config), maxAge: RESET_LIFETIME / SECOND };

  function resetSecretOf(request: FastifyRequest): string {
    requireConsoleOrigin(deps, request);
    const secret = request.cookies[RESET_COOKIE] ?? '';
    if (secret) requireAntiForgeryHeader(request);
    return secret;
  }

  api.post(
    '/auth/forgot-1',
    {
      config: { caller: 'anyone' },
      schema: {
        summary: 'Mail a code for resetting a password',
        body: z.object({ email: Email }),
        response: { 200: Done },
      },
    },
    async (request, reply) => {
      requireConsoleOrigin(deps, request);
      reply.setCookie(
        RESET_COOKIE,
        await requestReset(deps, request.ip, request.body.email),
        resetCookie,
      );
      return {};
    },
  );

  api.post(
    '/auth/forgot-2',
    {
      config: { caller: 'anyone' },
      schema: {
        summary: 'Give that code, from the same browser',
        body: z.object({ otp: Code }),
        response: { 200: Done },
      },
    },
    (request) => done(confirmReset(deps, resetSecretOf(request), request.body.otp)),
  );

  api.post(
    '/auth/forgot-3',
    {
      config: { caller: 'anyone' },
      schema: {
        summary: 'Set the new password, which ends every session',
        body: z.object({ newpassword: NewPassword }),
        response: { 200: Done },
      },
    },
    (request) =>
      done(finishReset(deps, request.ip, resetSecretOf(request), request.body.newpassword)),
  );

  api.post(
    '/auth/password',
    {
      config: { caller: 'user' },
      schema: {
        summary: 'Change the password, which ends the other sessions',
        body: z.object({ currentPassword: Password, newPassword: NewPassword }),
        response: { 200: Done },
      },
    },
    ({ user, cookies, body }) =>
      done(changePassword(deps, { user, secret: cookies[SESSION_COOKIE] ?? '' }, body)),
  );
};
