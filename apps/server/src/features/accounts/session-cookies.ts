import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { SECOND } from '../../base/clock';
import type { Config } from '../../base/config';
import { CHALLENGE_COOKIE, cookieOptions, SESSION_COOKIE } from '../../http/cookies';
import { LANGUAGES, type Language } from '../../mail/wording';
import { type Admission, CHALLENGE_LIFETIME } from './admission';
import type { Device, Session } from './sessions';

export function deviceOf({ ip, headers }: FastifyRequest): Device {
  const language = new Negotiator({ headers }).language(LANGUAGES) as Language | undefined;
  return { address: ip, userAgent: headers['user-agent'], language };
}

/** For a route whose caller is a `user` or a `verified` one. */
export function sessionOf({ user, cookies }: FastifyRequest): Session {
  return { user, secret: cookies[SESSION_COOKIE] ?? '' };
}

export function setAdmissionCookie(config: Config, reply: FastifyReply, admission: Admission) {
  const options = cookieOptions(config);
  if ('challenge' in admission) {
    const maxAge = CHALLENGE_LIFETIME / SECOND;
    reply.setCookie(CHALLENGE_COOKIE, admission.challenge, { ...options, maxAge });
  } else {
    reply.setCookie(SESSION_COOKIE, admission.secret, options);
  }
}
