import { LRUCache } from 'lru-cache';
import type { Deps } from '../base/deps';
import { Plan } from './plan';
import { decodeNames, type Location, resolve, type Target } from './resolve';
import type { Site } from './sites';

const MAX_BYTES = 64 * 1024 * 1024;

/** About what a look-up holds beside its URL and its workspace's Allowed Domains. */
const LOOKUP_OVERHEAD = 3072;

/** A URL that serves a file. */
interface Lookup {
  plan: Plan;
  location: Location;
  /** How many changes there had been when it began. */
  asOf: number;
}

/** Remembers what each URL serves, until its workspace changes. */
export class Lookups {
  readonly #byUrl = new LRUCache<string, Lookup>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ plan }, url) =>
      LOOKUP_OVERHEAD + 2 * (url.length + plan.source.workspace.allowedDomains.length),
  });
  /** The queries under way that began after the last change, by path. */
  readonly #resolving = new Map<string, Promise<Target>>();
  #changes = 0;
  /** By workspace, the value of `#changes` after its last change. */
  readonly #lastChange = new Map<string, number>();
  /** The same, for the last time that any of them may have changed. */
  #lastMiss = 0;

  constructor(private readonly deps: Deps<'config' | 'db' | 'events' | 'peers'>) {
    deps.events.on('changed', (workspaceId) => {
      this.#lastChange.set(workspaceId, ++this.#changes);
      this.#resolving.clear();
    });
    deps.events.on('missed', () => {
      this.#lastMiss = ++this.#changes;
      this.#byUrl.clear();
      this.#resolving.clear();
    });
  }

  known(site: Site, url: string): Lookup | undefined {
    const lookup = this.#byUrl.get(keyOf(site, url));
    return lookup && this.#isCurrent(lookup) ? lookup : undefined;
  }

  /** `onLocated` hears of the workspace even when the URL then turns out to be a bad one. */
  async find(
    site: Site,
    url: string,
    onLocated?: (location: Location | undefined) => void,
  ): Promise<Omit<Target, 'source'> & { plan?: Plan }> {
    const known = this.known(site, url);
    if (known) {
      onLocated?.(known.location);
      return known;
    }
    const asOf = this.#changes;
    const { pathname, search } = splitUrl(url);
    const { source, location, redirect } = await this.#resolve(site, pathname);
    onLocated?.(location);
    if (redirect) return { location, redirect: { ...redirect, url: redirect.url + search } };
    if (!source) return { location };

    const plan = new Plan(this.deps.config, site, source, new URLSearchParams(search));
    if (location && this.#isCurrent({ location, asOf })) {
      this.#byUrl.set(keyOf(site, url), { plan, location, asOf });
    }
    return { plan, location };
  }

  /** Every write sends a busy URL's requests back to the database. They share one query. */
  #resolve(site: Site, pathname: string): Promise<Target> {
    const key = keyOf(site, pathname);
    const shared = this.deps.peers.isUpToDate() && this.#resolving.get(key);
    if (shared) return shared;
    const resolving = resolve(this.deps.db, site, decodeNames(pathname)).finally(() => {
      if (this.#resolving.get(key) === resolving) this.#resolving.delete(key);
    });
    this.#resolving.set(key, resolving);
    return resolving;
  }

  #isCurrent({ location, asOf }: Omit<Lookup, 'plan'>): boolean {
    const lastChange = this.#lastChange.get(location.workspaceId) ?? 0;
    return lastChange <= asOf && this.#lastMiss <= asOf && this.deps.peers.isUpToDate();
  }
}

export function splitUrl(url: string): { pathname: string; search: string } {
  const at = url.includes('?') ? url.indexOf('?') : url.length;
  return { pathname: url.slice(0, at), search: url.slice(at) };
}

function keyOf({ workspaceId }: Site, url: string): string {
  return workspaceId ? `${workspaceId} ${url}` : url;
}
