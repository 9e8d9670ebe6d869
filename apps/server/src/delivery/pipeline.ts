import { Refusal } from '../base/errors';
import { isOverloaded } from '../base/work-queue';
import type { Readiness } from '../http/readiness';
import type { Bodies } from './bodies';
import type { Exchange } from './exchange';
import { COMMON_HEADERS, listOf } from './headers';
import { type Lookups, splitUrl } from './lookups/lookups';
import type { Plan } from './plan';
import { type Answer, sendAsNotFound, sendBody, sendBuffered, sendNotModified } from './respond';

const METHODS = 'GET, HEAD, OPTIONS';

const PREFLIGHT_HEADERS = listOf({
  ...COMMON_HEADERS,
  allow: METHODS,
  'access-control-allow-methods': METHODS,
  'access-control-allow-headers': '*',
  'access-control-max-age': '86400',
});

/** Answers a request in steps: resolve, check access, answer 304, load or transform, and send. */
export class Pipeline {
  constructor(
    private readonly lookups: Lookups,
    private readonly bodies: Bodies,
    private readonly readiness: Readiness,
  ) {}

  answer(exchange: Exchange): void {
    try {
      const { method } = exchange.request;
      if (method === 'OPTIONS') {
        exchange.send(204, PREFLIGHT_HEADERS);
      } else if (method !== 'GET' && method !== 'HEAD') {
        const headers = { allow: METHODS };
        throw new Refusal('method_not_allowed', `Delivery takes ${METHODS}.`, { headers });
      } else if (!this.#answerFromMemory(exchange)) {
        this.#answerFromStores(exchange).catch((error) => exchange.fail(error));
      }
    } catch (error) {
      exchange.fail(error);
    }
  }

  /** The path of most requests, with no promise and no query. False when it needs either. */
  #answerFromMemory(exchange: Exchange): boolean {
    const lookup = this.lookups.known(exchange.site, exchange.url);
    if (!lookup) return false;
    exchange.location = lookup.location;
    exchange.plan = lookup.plan;
    const cacheControl = lookup.plan.access.admit(exchange.request.headers, exchange.at);
    if (!cacheControl) return false;
    const answer = answerOf(exchange, lookup.plan, cacheControl);
    const body = this.bodies.fromMemory(lookup.plan.source, answer.rendition, exchange);
    if (!body) return false;

    exchange.cache = 'HIT';
    if (!sendNotModified(answer)) sendBuffered(answer, body);
    return true;
  }

  async #answerFromStores(exchange: Exchange): Promise<void> {
    const { site, url } = exchange;
    // Every path of a bound domain is its workspace's. Elsewhere, a file's path has two names or more.
    const probe = !site.workspaceId && splitUrl(url).pathname;
    if (probe === '/healthz') return exchange.sendJson(200, { status: 'ok' });
    if (probe === '/readyz') {
      const { status, body } = await this.readiness.reply();
      return exchange.sendJson(status, body);
    }
    const found = await this.lookups.find(site, url, (location) => {
      exchange.location = location;
    });
    const { redirect, isMissingFromSite } = found;
    // A single-page app's routes are not files.
    const isRoute = isMissingFromSite && wantsPage(exchange);
    const { plan } = isRoute ? await this.lookups.find(site, '/200.html') : found;
    exchange.plan = plan;
    if (redirect) {
      const headers = { location: redirect.url };
      return exchange.sendJson(redirect.status, headers, headers);
    }
    if (!plan) return this.#answerNotFound(exchange);

    const answer = answerOf(exchange, plan, await this.#admit(exchange, plan));
    if (!sendNotModified(answer)) await this.#loadAndSend(answer, plan);
  }

  /** On a bound domain, a browser that may have the site's own `404.html` is shown that. */
  async #answerNotFound(exchange: Exchange): Promise<void> {
    const { site, request, at } = exchange;
    const page = wantsPage(exchange)
      ? (await this.lookups.find(site, '/404.html')).plan
      : undefined;
    if (!page?.access.admit(request.headers, at)) {
      throw new Refusal('not_found', 'There is no file at this URL.');
    }
    const rendition = page.renditionBy(null, at);
    const { body } = await this.bodies.get(page.source, rendition, exchange);
    await sendAsNotFound(exchange, rendition, body);
  }

  async #admit({ request: { headers }, at, site }: Exchange, { access }: Plan): Promise<string> {
    const referrer = access.referrerOnCdn(headers);
    const cdn = { ...site, workspaceId: null };
    const page = referrer ? await this.lookups.find(cdn, referrer).catch(() => null) : null;
    const cacheControl = access.admit(headers, at, page?.plan?.source.workspace.id);
    if (!cacheControl) throw access.refusal();
    return cacheControl;
  }

  async #loadAndSend(answer: Answer, plan: Plan): Promise<void> {
    const loaded = await this.bodies
      .get(plan.source, answer.rendition, answer.exchange)
      .catch((error) => {
        if (!answer.rendition.recipe?.isOptional || !isOverloaded(error)) throw error;
      });
    if (!loaded) {
      const rendition = plan.renditionBy(null, answer.exchange.at);
      return this.#loadAndSend({ ...answer, rendition }, plan);
    }
    answer.exchange.cache = loaded.cache;
    await sendBody(answer, loaded.body);
  }
}

function wantsPage({ site, request }: Exchange): boolean {
  return site.workspaceId !== null && request.headers.accept?.includes('text/html') === true;
}

function answerOf(exchange: Exchange, plan: Plan, cacheControl: string): Answer {
  const rendition = plan.renditionFor(exchange.request.headers, exchange.at);
  return { exchange, rendition, storedSize: plan.source.size, cacheControl };
}
