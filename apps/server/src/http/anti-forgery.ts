import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../base/config';
import { Refusal } from '../base/errors';
import { isSameSecret, randomSecret } from '../base/secrets';
import { cookieOptions } from './cookies';

const COOKIE = 'XSRF-TOKEN';

export function issueAntiForgeryCookie(
  config: Config,
  request: FastifyRequest,
  reply: FastifyReply,
) {
  if (request.cookies[COOKIE]) return;
  reply.setCookie(COOKIE, randomSecret(), { ...cookieOptions(config), httpOnly: false });
}

/** Another site can make a browser send our cookies, but can't read one to echo it. */
export function requireAntiForgeryHeader(request: FastifyRequest): void {
  const expected = request.cookies[COOKIE];
  const echoed = request.headers['x-xsrf-token'];
  if (!expected || typeof echoed !== 'string' || !isSameSecret(expected, echoed)) {
    throw new Refusal('forgery_suspected', `Send the ${COOKIE} cookie's value as X-XSRF-TOKEN.`);
  }
}
