import type { FastifyInstance } from 'fastify';
import type { Config } from '../base/config';
import type { Deps } from '../base/deps';
import { isLoopback } from '../base/loopback';

const PROXY_HEADERS = ['X-Forwarded-For', 'Forwarded', 'X-Real-IP'];

const ADVICE =
  "Behind a proxy, all visitors share its address and so one rate limit, and any of them can lock the others out of signing in. Have the proxy set X-Forwarded-For, make sure that Stowage can't be reached around it, and set TRUST_PROXY=true.";

/**
 * Warns once of a proxy that is not trusted: at start if the settings show it, and otherwise at the
 * first request that does. It can't just be trusted, since anyone can send those headers.
 */
export function noticeProxy(app: FastifyInstance, { config, log }: Deps<'config' | 'log'>): void {
  if (config.trustProxy) return;
  const warn = (sign: string) => log.warn(`${sign}, but TRUST_PROXY is not set. ${ADVICE}`);
  if (needsProxy(config)) {
    warn('Only a proxy can be serving PUBLIC_URL');
    return;
  }

  let hasWarned = false;
  app.addHook('onRequest', async ({ headers }) => {
    const header = !hasWarned && PROXY_HEADERS.find((name) => name.toLowerCase() in headers);
    if (!header) return;
    hasWarned = true;
    warn(`A request has come with ${header}`);
  });
}

/** Stowage speaks no TLS, and nobody else can reach its loopback address. */
function needsProxy({ publicUrl, host }: Config): boolean {
  const { protocol, hostname } = new URL(publicUrl);
  return protocol === 'https:' || (!isLoopback(hostname) && (isLoopback(host) || host === '::1'));
}
