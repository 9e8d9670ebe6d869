import type { IncomingHttpHeaders } from 'node:http';
import { SECOND } from '../base/clock';
import type { Config } from '../base/config';
import { Refusal } from '../base/errors';
import { readSignature } from '../tree/urls';
import { hostnameOf } from './lookups/sites';
import type { Source } from './source';

/** Decides who may have a file at one URL, and for how long they may keep it. */
export class AccessCheck {
  /** The request headers that the decision rests on. */
  readonly vary: string | undefined;
  /** Whom the URL was signed for, whether or not that has expired. */
  readonly subject: string | undefined;
  readonly #isOpen: boolean;
  readonly #signedUntil: number;
  /** The pages that may use the file without a signature. */
  readonly #domains: string[];
  readonly #cacheControl: string;

  constructor(
    private readonly config: Config,
    private readonly source: Source,
    query: URLSearchParams,
  ) {
    const { secure, allowedDomains, boundDomain, browserCacheSeconds } = source.workspace;
    this.#isOpen = !secure && !source.isPrivate;
    const signature = readSignature(config, source, query);
    this.#signedUntil = signature?.expiresAt ?? 0;
    this.subject = signature?.subject;
    const allowsReferrers = secure && !source.isPrivate && allowedDomains !== '';
    // The workspace's own URLs count too, or a stylesheet's images would fail.
    this.#domains = allowsReferrers ? allowedDomains.split(',').concat(boundDomain ?? []) : [];
    this.vary = allowsReferrers ? 'Origin, Referer' : undefined;
    this.#cacheControl = this.#cacheControlFor(
      this.#isOpen ? 'public' : 'private',
      browserCacheSeconds,
    );
  }

  isSigned(now: number): boolean {
    return now < this.#signedUntil;
  }

  /**
   * The Cache-Control for a request that may have the file. `referrerWorkspaceId` is that of the
   * file at `referrerOnCdn`, for a caller that has looked it up.
   */
  admit(headers: IncomingHttpHeaders, now: number, referrerWorkspaceId?: string): string | null {
    const { id, browserCacheSeconds } = this.source.workspace;
    // For a public file too, since a signature is what gives out its location.
    if (this.isSigned(now)) {
      const seconds = Math.floor((this.#signedUntil - now) / SECOND);
      return this.#cacheControlFor('private', Math.min(seconds, browserCacheSeconds));
    }
    if (this.#isOpen) return this.#cacheControl;
    const hostname = hostnameOf(headers.origin ?? headers.referer ?? '');
    const isAllowed = this.#domains.some((domain) => covers(domain, hostname));
    return isAllowed || referrerWorkspaceId === id ? this.#cacheControl : null;
  }

  /**
   * The path of the page that asks, when that is itself on the delivery origin and could be let in.
   * All workspaces share that origin, so only a look-up can tell whose page it is.
   */
  referrerOnCdn({ origin, referer }: IncomingHttpHeaders): string | undefined {
    const { cdnUrl } = this.config;
    const isOnCdn = (origin ?? cdnUrl) === cdnUrl && referer?.startsWith(`${cdnUrl}/`);
    return isOnCdn && this.#domains.length > 0 ? referer?.slice(cdnUrl.length) : undefined;
  }

  refusal(): Refusal {
    const alternative = this.#domains.length > 0 ? ', or a page on an Allowed Domain' : '';
    const message = `This file needs a signed URL that has not expired${alternative}.`;
    return new Refusal('forbidden', message);
  }

  #cacheControlFor(audience: 'public' | 'private', seconds: number): string {
    const { workspace, isSitePage } = this.source;
    if (workspace.devMode) return 'no-store';
    return isSitePage ? `${audience}, no-cache` : `${audience}, max-age=${seconds}`;
  }
}

/** `*.example.com` covers subdomains at any depth, and not `example.com` itself. */
function covers(domain: string, hostname: string): boolean {
  return domain.startsWith('*.') ? hostname.endsWith(domain.slice(1)) : hostname === domain;
}
