import type { Failure, Result, Success } from './result';
import { attempt } from './transport/attempt';
import type { CallOptions } from './transport/call-options';
import type { ConnectionOptions } from './transport/connection';
import type { CallInput, Exchange } from './transport/exchange';
import type { Output, Route } from './transport/routes';
import { isTransient } from './transport/transient';

/** Every call waits for the detection, so it must not hang for ever. */
const TIMEOUT = 30_000;

/** What a first paint needs. These only read, so they need not wait for the detection. */
const EAGER: Route[] = ['GET /cdn/storage/list', 'GET /actor'];

/** A full server's configuration, or a way to speak to a basic one. */
type Server = { config: Success<unknown> } | { basic: Exchange };

/**
 * Asks once for `GET /v1/config`. A server that has it is spoken to directly. For any other, calls
 * go through a module that makes do with the basic ones.
 */
export function autoDetectingExchange(direct: Exchange, options: ConnectionOptions): Exchange {
  let detection: Promise<Result<Server>> | undefined;
  let isBasic = false;

  async function detect(signal: AbortSignal): Promise<Result<Server>> {
    const config = await direct('GET /config', {}, { signal });
    if (config.ok && config.data?.features) return { ...config, data: { config } };
    const { status } = config;
    if (!config.ok && isInconclusive(config)) return config;
    isBasic = true;
    const { basicExchange } = await import('./basic/exchange');
    return { ok: true, status, data: { basic: basicExchange(direct, options) } };
  }

  async function detectOnce(): Promise<Result<Server>> {
    const result = await attempt({ timeout: TIMEOUT }, 'A script could not be loaded.', detect);
    if (!result.ok) detection = undefined;
    return result;
  }

  return <R extends Route>(route: R, input: CallInput<R>, callOptions: CallOptions) => {
    // The account routes are the same on both kinds of server.
    if (route.includes(' /auth/')) return direct(route, input, callOptions);

    return attempt<Output<R>>(callOptions, 'The call failed.', async (signal) => {
      detection ??= detectOnce();
      const eager =
        !isBasic && EAGER.includes(route) ? direct(route, input, { signal }) : undefined;
      const server = await detection;
      if (!server.ok) return server;
      if ('basic' in server.data) return server.data.basic(route, input, { signal });
      if (route === 'GET /config') return server.data.config as Success<Output<R>>;
      return eager ?? direct(route, input, { signal, idempotencyKey: callOptions.idempotencyKey });
    });
  };
}

/** No reply, or a fault, says nothing about which kind of server this is. */
function isInconclusive(failed: Failure): boolean {
  return isTransient(failed) || failed.status === 0 || failed.status >= 500;
}
