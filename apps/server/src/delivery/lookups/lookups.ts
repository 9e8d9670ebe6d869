import { LRUCache } from 'lru-cache';
import type { Deps } from '../../base/deps';
import { Plan } from '../plan';
import { Invalidations, type Snapshot } from './invalidations';
import { decodeNames, resolve } from './resolve';
import type { Site } from './sites';
import type { Location, Target } from './targets';

const MAX_BYTES = 64 * 1024 * 1024;

/** About what a look-up holds beside its URL and its workspace's Allowed Domains. */
const LOOKUP_OVERHEAD = 3072;

/** A URL that serves a file. */
interface Lookup {
  plan: Plan;
  location: Location;
  snapshot: Snapshot;
}

/** Remembers what each URL serves, until a change concerns it. */
export class Lookups {
  readonly #byUrl = new LRUCache<string, Lookup>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ plan }, url) =>
      LOOKUP_OVERHEAD + 2 * (url.length + plan.source.workspace.allowedDomains.length),
  });
  /** The queries under way that began after the last change, by path. */
  readonly #resolving = new Map<string, Promise<Target>>();
  readonly #invalidations: Invalidations;

  constructor(private readonly deps: Deps<'config' | 'db' | 'clock' | 'events' | 'peers'>) {
    this.#invalidations = new Invalidations(deps);
    deps.events.on('changed', () => this.#resolving.clear());
    deps.events.on('missed', () => {
      this.#byUrl.clear();
      this.#resolving.clear();
    });
  }

  known(site: Site, url: string): Lookup | undefined {
    const lookup = this.#byUrl.get(keyOf(site, url));
    return lookup && this.#invalidations.isCurrent(lookup.snapshot) ? lookup : undefined;
  }

  /** `onLocated` hears of the workspace even when the URL then turns out to be a bad one. */
  async find(
    site: Site,
    url: string,
    onLocated?: (location: Location | undefined) => void,
  ): Promise<Omit<Target, 'source'> & { plan?: Plan }> {
    const key = keyOf(site, url);
    const cached = this.#byUrl.get(key);
    if (cached && (await this.#invalidations.verify(cached.snapshot))) {
      onLocated?.(cached.location);
      return cached;
    }
    this.#byUrl.delete(key);

    const { epoch } = this.#invalidations;
    const { pathname, search } = splitUrl(url);
    const target = await this.#resolve(site, pathname);
    const { source, location, redirect, triedPaths = [], write = 0 } = target;
    onLocated?.(location);
    if (redirect) return { location, redirect: { ...redirect, url: redirect.url + search } };
    if (!source) return target;

    const plan = new Plan(this.deps.config, site, source, new URLSearchParams(search));
    if (location) {
      const { workspaceId, path } = location;
      const snapshot = { workspaceId, paths: [path, ...triedPaths], epoch, write };
      if (this.#invalidations.isCurrent(snapshot))
        this.#byUrl.set(key, { plan, location, snapshot });
    }
    return { plan, location };
  }

  /** Requests for one path share a query, unless something has changed since it began. */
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
}

export function splitUrl(url: string): { pathname: string; search: string } {
  const at = url.includes('?') ? url.indexOf('?') : url.length;
  return { pathname: url.slice(0, at), search: url.slice(at) };
}

function keyOf({ workspaceId }: Site, url: string): string {
  return workspaceId ? `${workspaceId} ${url}` : url;
}
