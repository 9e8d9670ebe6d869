import type { SsoFailure } from '@stowage/api-client/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { MINUTE, SECOND } from '../../base/clock';
import { Refusal } from '../../base/errors';
import { deriveKeys, seal, tryUnseal } from '../../base/secrets';
import type { Routes } from '../../http/api';
import { cookieOptions, SSO_COOKIE } from '../../http/cookies';
import { admit } from '../accounts/admission';
import { countAttempt } from '../accounts/rate-limits';
import { deviceOf, setAdmissionCookie } from '../accounts/session-cookies';
import { SignInFailure } from './failure';
import { type Checks, Issuer } from './issuer';
import { accountOf } from './linking';

const LIFETIME = 15 * MINUTE;

const HOME = '/app';

/** A page of the console that fits in a cookie. In place of any other, they land on its first. */
const ReturnTo = z
  .string()
  .max(2000)
  .regex(/^\/app\/[!#-[\]-~]*$/)
  .catch(HOME);

const Redirect = z.undefined().describe('Sends the browser on.');

/** What the browser keeps, sealed, while it is at the issuer. */
interface Visit extends Checks {
  returnTo: string;
  expiresAt: number;
}

export const ssoRoutes: Routes = (api, deps) => {
  const { config, clock } = deps;
  const configured =
    config.oidc && new Issuer(config.oidc, `${config.publicUrl}/v1/auth/oidc/callback`);
  const keys = deriveKeys(config.secrets, 'single sign-on');
  const cookie = { ...cookieOptions(config), path: '/v1/auth/oidc', maxAge: LIFETIME / SECOND };

  function requireIssuer(): Issuer {
    if (configured) return configured;
    throw new Refusal('not_found', 'This server has no single sign-on (OIDC_ISSUER).');
  }

  function visitOf({ cookies }: FastifyRequest): Visit | undefined {
    const json = tryUnseal(keys, cookies[SSO_COOKIE] ?? '');
    return json === undefined ? undefined : JSON.parse(json);
  }

  function showLogin(reply: FastifyReply, sso: SsoFailure | 'code', from = HOME) {
    return reply.redirect(`${config.publicUrl}/app/login?${new URLSearchParams({ sso, from })}`);
  }

  api.get(
    '/auth/oidc/start',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'startSingleSignOn',
        summary: 'Send the browser to the issuer',
        description: 'For a link, and not for `fetch`. 404 without `OIDC_ISSUER`.',
        querystring: z.object({
          returnTo: z.string().optional().describe('A path below `/app/`, to end up at.'),
        }),
        response: { 302: Redirect },
      },
    },
    async (request, reply) => {
      const issuer = requireIssuer();
      const returnTo = ReturnTo.parse(request.query.returnTo);
      try {
        const { url, checks } = await issuer.begin();
        const visit: Visit = { ...checks, returnTo, expiresAt: clock.now() + LIFETIME };
        return reply.setCookie(SSO_COOKIE, seal(keys, JSON.stringify(visit)), cookie).redirect(url);
      } catch (error) {
        return showLogin(reply, explain(request, error), returnTo);
      }
    },
  );

  api.get(
    '/auth/oidc/callback',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'finishSingleSignOn',
        summary: 'Where the issuer sends the browser back to',
        description: 'Signs in and opens the console, or its sign-in page with the reason why not.',
        response: { 302: Redirect },
      },
    },
    async (request, reply) => {
      const issuer = requireIssuer();
      const visit = visitOf(request);
      try {
        if (!visit || visit.expiresAt <= clock.now()) throw new SignInFailure('expired');
        await countAttempt(deps, 'signInsByAddress', request.ip);
        const { searchParams } = new URL(request.url, config.publicUrl);
        const identity = await issuer.finish(searchParams, visit);
        const user = await accountOf(deps, identity).catch((error) => {
          // What `stowage reset-sso` needs, to link it by hand.
          const { issuer, subject, email } = identity;
          if (error instanceof SignInFailure)
            request.log.info({ issuer, subject, email }, `Single sign-on refused: ${error.reason}`);
          throw error;
        });
        const admission = await admit(deps, user, deviceOf(request));
        setAdmissionCookie(config, reply.clearCookie(SSO_COOKIE, cookie), admission);
        if ('challenge' in admission) return showLogin(reply, 'code', visit.returnTo);
        return reply.redirect(config.publicUrl + visit.returnTo);
      } catch (error) {
        return showLogin(reply, explain(request, error), visit?.returnTo);
      }
    },
  );
};

/** Logs what the operator must mend. Only messages, since an error of the library's may hold tokens. */
function explain({ log }: FastifyRequest, error: unknown): SsoFailure {
  if (error instanceof SignInFailure) return error.reason;
  const code = error instanceof Refusal && error.code;
  if (code === 'registration_closed' || code === 'rate_limited') return code;

  const causes: unknown[] = [];
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    causes.push(cause.message, ...('error' in cause ? [cause.error] : []));
  }
  log.warn(`Single sign-on failed: ${causes.join(': ')}`);
  return 'failed';
}
