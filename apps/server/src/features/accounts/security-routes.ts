import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, Id, Instant } from '../../http/fields';
import { Code, Proof } from './schemas';
import {
  describeSecurity,
  disableSecondFactor,
  enableSecondFactor,
  prepareSecondFactor,
  renewRecoveryCodes,
} from './second-factor';
import { deviceOf, sessionOf, setAdmissionCookie } from './session-cookies';
import { endListedSession, listSessions } from './sessions';

const SecurityBody = z.object({
  usesPassword: z.boolean().describe('Whether it has a password, and the server takes those.'),
  hasSecondFactor: z.boolean(),
  recoveryCodesLeft: z.int(),
});

const SessionBody = z.object({
  id: Id,
  isCurrent: z.boolean(),
  browser: z.string().nullable(),
  system: z.string().nullable(),
  address: z.string().nullable().describe('Where it was started from.'),
  createdAt: Instant.nullable(),
  lastUsedAt: Instant.describe('To the day.'),
});

const RecoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const securityRoutes: Routes = (api, deps) => {
  api.get(
    '/auth/security',
    {
      config: { caller: 'user' },
      schema: {
        operationId: 'getSecurity',
        summary: 'How the user signs in',
        description: 'It tells what the calls that ask for proof will take.',
        response: { 200: SecurityBody },
      },
    },
    ({ user }) => describeSecurity(deps, user),
  );

  api.post(
    '/auth/totp/prepare',
    {
      // Or someone who registered another's address could lock its owner out.
      config: { caller: 'verified' },
      schema: {
        operationId: 'prepareSecondFactor',
        summary: 'Make a secret for an authenticator',
        description: 'Signing in is unchanged until it is enabled. `uri` is for a QR code.',
        body: Proof.pick({ password: true }),
        response: { 200: z.object({ secret: z.string(), uri: z.string() }) },
      },
    },
    (request) => prepareSecondFactor(deps, sessionOf(request), request.body),
  );

  api.post(
    '/auth/totp/enable',
    {
      config: { caller: 'verified' },
      schema: {
        operationId: 'enableSecondFactor',
        summary: "Turn the second factor on, with the authenticator's first code",
        description: 'Ends the other sessions. The recovery codes are shown this once.',
        body: z.object({ code: Code }),
        response: { 200: RecoveryCodes },
      },
    },
    async (request, reply) => {
      const { user, body } = request;
      const { session, ...codes } = await enableSecondFactor(
        deps,
        user,
        deviceOf(request),
        body.code,
      );
      setAdmissionCookie(deps.config, reply, session);
      return codes;
    },
  );

  api.post(
    '/auth/totp/recovery-codes',
    {
      config: { caller: 'verified' },
      schema: {
        operationId: 'renewRecoveryCodes',
        summary: 'Replace the recovery codes',
        description: 'The earlier ones stop working.',
        body: Proof,
        response: { 200: RecoveryCodes },
      },
    },
    (request) => renewRecoveryCodes(deps, sessionOf(request), request.body),
  );

  api.post(
    '/auth/totp/disable',
    {
      config: { caller: 'verified' },
      schema: {
        operationId: 'disableSecondFactor',
        summary: 'Turn the second factor off',
        description: 'Its recovery codes go with it.',
        body: Proof,
        response: { 200: Done },
      },
    },
    (request) => done(disableSecondFactor(deps, sessionOf(request), request.body)),
  );

  api.get(
    '/auth/sessions',
    {
      config: { caller: 'user' },
      schema: {
        operationId: 'listSessions',
        summary: 'Where the user is signed in',
        description: 'This session first, and then the most recently used.',
        response: { 200: z.array(SessionBody) },
      },
    },
    (request) => listSessions(deps, sessionOf(request)),
  );

  api.delete(
    '/auth/sessions/:id',
    {
      config: { caller: 'user' },
      schema: {
        operationId: 'endSession',
        summary: "End one of the user's sessions",
        description: 'It takes effect at once.',
        params: z.object({ id: Id }),
        response: { 200: Done },
      },
    },
    ({ user, params }) => done(endListedSession(deps, user, params.id)),
  );
};
