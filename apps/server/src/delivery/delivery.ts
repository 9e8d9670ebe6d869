import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Actor } from '../base/actor';
import { HOUR, MINUTE } from '../base/clock';
import type { Deps } from '../base/deps';
import type { TableList } from '../db/table-rules';
import type { ReadDeps } from '../tree/transactions';
import { Bodies } from './bodies';
import { MemoryCache } from './cache/memory-cache';
import { dropFromCaches, purgeCaches, purgeOrphanedVariants } from './cache/purge';
import { VariantStore } from './cache/variant-store';
import { Exchange } from './exchange';
import { Loader } from './loader';
import { Lookups } from './lookups/lookups';
import { PICTURE_SETTINGS } from './lookups/pictures';
import { type Site, Sites } from './lookups/sites';
import { Pipeline } from './pipeline';

/** Serves files, on plain `node:http` and without sessions. */
export interface Delivery {
  /** Serves bound domains. Requests to any other host go to `otherwise`, or are served too. */
  listener(otherwise?: RequestListener): RequestListener;
  isBound(domain: string): Promise<boolean>;
  /** Drops what is cached at or below a path under the actor's root. */
  purge(actor: Actor, path: string): Promise<void>;
  /** Has every server remove the variants of files that are gone, without waiting for the hour. */
  purgeUnused(workspaceId: string): Promise<void>;
  /** The bytes in the memory cache, by workspace. */
  memoryUsage(): ReadonlyMap<string, number>;
  /** The bytes in each cache, whoever's they are. */
  cacheUsage(): { memory: number; disk: number };
  queueUsage(): { queue: string; running: number; waiting: number }[];
  close(): Promise<void>;
}

/** `tables` say which blobs are in use, and so whose variants to keep. */
export async function createDelivery(
  deps: ReadDeps & Deps<'blobs' | 'log' | 'events' | 'peers' | 'readiness'>,
  tables: TableList,
): Promise<Delivery> {
  const { config, clock, db, events, log } = deps;
  const memory = new MemoryCache(config.cacheMemory, clock);
  const variants = await VariantStore.open(join(config.dataDir, 'variants'), config.cacheDisk, log);
  const loader = new Loader(deps, memory, variants);
  const bodies = new Bodies(deps, memory, loader);
  const pipeline = new Pipeline(new Lookups(deps), bodies, deps.readiness);
  const sites = new Sites(deps);

  events.on('missed', () => memory.clear());
  events.on('purged', ({ workspaceId, node }) => {
    const purging = node
      ? dropFromCaches(db, { memory, variants }, { workspaceId, node })
      : purgeOrphanedVariants(db, tables, variants);
    purging.catch((error) => log.warn(error, 'A purge failed'));
  });

  const purgeOrphans = () =>
    purgeOrphanedVariants(db, tables, variants).catch((error) =>
      log.error(error, 'Unused variants were not removed'),
    );
  let purgingOrphans = purgeOrphans();
  const timers = [
    setInterval(() => memory.removeExpired(), MINUTE).unref(),
    setInterval(() => {
      purgingOrphans = purgingOrphans.then(purgeOrphans);
    }, HOUR).unref(),
  ];

  function listener(otherwise?: RequestListener): RequestListener {
    function dispatch(site: Site, request: IncomingMessage, response: ServerResponse) {
      if (otherwise && !site.workspaceId) otherwise(request, response);
      else pipeline.answer(new Exchange(deps, site, request, response));
    }
    return (request, response) => {
      const host = sites.hostOf(request);
      const site = sites.known(host);
      if (site) return dispatch(site, request, response);
      sites.find(host).then(
        (found) => dispatch(found, request, response),
        (error) =>
          new Exchange(deps, { hostname: host, workspaceId: null }, request, response).fail(error),
      );
    };
  }

  return {
    listener,
    isBound: async (domain) => (await sites.find(domain)).workspaceId !== null,
    purge: (actor, path) => purgeCaches(deps, { memory, variants }, actor, path),
    async purgeUnused(workspaceId) {
      await deps.peers.askToPurge({ workspaceId });
      await purgeOrphanedVariants(db, tables, variants);
    },
    memoryUsage: () => new Map(memory.usage().filter(([id]) => id !== PICTURE_SETTINGS.id)),
    cacheUsage: () => ({
      memory: memory.usage().reduce((sum, [, bytes]) => sum + bytes, 0),
      disk: variants.bytes,
    }),
    queueUsage: () => loader.queueUsage(),
    async close() {
      timers.forEach(clearInterval);
      await Promise.all([purgingOrphans, bodies.close()]);
      await variants.settled();
    },
  };
}
