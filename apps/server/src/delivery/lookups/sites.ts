import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { LRUCache } from 'lru-cache';
import type { Deps } from '../../base/deps';

/** The host that a request came to. */
export interface Site {
  /** Without a port. */
  hostname: string;
  /** The workspace whose bound domain this is. */
  workspaceId: string | null;
}

/** Tells bound domains from other hosts, with a query only for a host that is new since settings changed. */
export class Sites {
  readonly #own = new LRUCache<string, Site>({ max: 100 });
  #others = newHostCache();
  readonly #ownHostnames: Set<string>;

  constructor(private readonly deps: Deps<'config' | 'db' | 'events' | 'peers'>) {
    const { consoleOrigins, cdnUrl } = deps.config;
    const configured = [...consoleOrigins, cdnUrl].map((url) => new URL(url).hostname);
    this.#ownHostnames = new Set(configured);
    // The cache is replaced, not cleared, so that a query under way can't put an old answer in it.
    const forget = () => {
      this.#others = newHostCache();
    };
    deps.events.on('missed', forget).on('changed', (_, write) => {
      if (write === undefined) forget();
    });
  }

  hostOf({ headers }: IncomingMessage): string {
    const forwarded = this.deps.config.trustProxy && (headers['x-forwarded-host'] as string);
    return forwarded ? forwarded.slice(forwarded.lastIndexOf(',') + 1) : (headers.host ?? '');
  }

  known(host: string): Site | undefined {
    return (
      this.#own.get(host) ?? (this.deps.peers.isUpToDate() ? this.#others.get(host) : undefined)
    );
  }

  async find(host: string): Promise<Site> {
    const hostname = hostnameOf(`http://${host.trim()}`);
    // No workspace can bind an address or a bare name, so a health check needs no database.
    const isOwn = this.#ownHostnames.has(hostname) || isIP(hostname) > 0 || !hostname.includes('.');
    const cache = isOwn ? this.#own : this.#others;
    const site = { hostname, workspaceId: isOwn ? null : await this.#workspaceOf(hostname) };
    cache.set(host, site);
    return site;
  }

  async #workspaceOf(hostname: string): Promise<string | null> {
    const workspace = await this.deps.db
      .selectFrom('workspaces')
      .select('id')
      .where('boundDomain', '=', hostname)
      .executeTakeFirst();
    return workspace?.id ?? null;
  }
}

/** As domains are stored: in lower case and punycode, with no final dot. Empty for a bad URL. */
export function hostnameOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, '') : '';
}

function newHostCache(): LRUCache<string, Site> {
  return new LRUCache({ maxSize: 1_000_000, sizeCalculation: (_, host) => 100 + host.length });
}
