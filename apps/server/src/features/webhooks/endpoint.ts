import type { LookupAddress } from 'node:dns';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { reasonOf } from '../../base/reason';
import { allowedAddressesOf } from './address-guard';
import type { Attempt } from './schemas';
import { type Message, signedHeaders } from './signing';
import type { Webhook } from './tables';

const TIMEOUT = 15 * SECOND;

const KEPT_REPLY_BYTES = 1000;

/** Connections to a webhook's URL, for one batch of messages. They go only to checked addresses. */
export class Endpoint {
  readonly #url: URL;
  readonly #protocol: typeof http | typeof https;
  readonly #agent: http.Agent;
  #addresses: Promise<LookupAddress[]> | undefined;

  constructor(
    private readonly deps: Deps<'config' | 'clock'>,
    private readonly webhook: Webhook,
  ) {
    this.#url = new URL(webhook.url);
    this.#protocol = this.#url.protocol === 'https:' ? https : http;
    this.#agent = new this.#protocol.Agent({ keepAlive: true });
  }

  /** Tries once, and tells how that went. It never throws, and follows no redirect. */
  async send(message: Message, signal: AbortSignal): Promise<Attempt> {
    const { clock } = this.deps;
    const startedAt = clock.now();
    const timeout = AbortSignal.timeout(TIMEOUT);
    const outcome = await this.#post(message, AbortSignal.any([signal, timeout])).catch(
      (error) => ({
        status: null,
        body: '',
        error: timeout.aborted
          ? `No reply came within ${TIMEOUT / SECOND} seconds.`
          : reasonOf(error),
      }),
    );
    return { at: new Date(startedAt).toISOString(), duration: clock.now() - startedAt, ...outcome };
  }

  close(): void {
    this.#agent.destroy();
  }

  async #post(message: Message, signal: AbortSignal) {
    const { config, clock } = this.deps;
    this.#addresses ??= allowedAddressesOf(config, this.#url);
    const addresses = await this.#addresses;
    // Node's types leave out the socket's options, which a request passes on.
    const options: https.RequestOptions & { autoSelectFamily: true } = {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Stowage',
        ...signedHeaders(config, this.webhook, message, clock.now()),
      },
      agent: this.#agent,
      autoSelectFamily: true,
      lookup: (_hostname, _options, done) => process.nextTick(done, null, addresses),
      signal,
    };
    const request = this.#protocol.request(this.#url, options).end(message.body);
    // Once the status has come, it decides, whatever becomes of the connection.
    request.on('error', () => {});
    const [response] = (await once(request, 'response', { signal })) as [IncomingMessage];
    return { status: response.statusCode ?? null, body: await beginningOf(response), error: null };
  }
}

async function beginningOf(response: IncomingMessage): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > KEPT_REPLY_BYTES) break;
    }
  } catch {
    // What came before the connection broke is still worth showing.
  }
  return bytes.toString('utf8', 0, KEPT_REPLY_BYTES);
}
