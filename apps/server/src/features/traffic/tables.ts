import type { Generated } from 'kysely';
import type { Hit } from '../../base/events';
import { pagesOf } from '../../db/pages';
import type { RulesOf } from '../../db/table-rules';

/**
 * Every row is filed under a scope: a workspace, or a folder that is some token's root. A request
 * is filed under each that holds its file, with the path as seen from there. A query reads one
 * scope, and no other check keeps a token from seeing traffic outside its root.
 */
interface RequestTables {
  hits: HitTable;
  minutes: MinuteTable;
  fileHours: FileHourTable;
  memory: MemoryTable;
}

declare module '../../db/tables' {
  interface TrafficTables extends RequestTables {}
}

export const TRAFFIC_TABLES: RulesOf<RequestTables> = {
  hits: {
    key: ['id'],
    isBackedUp: true,
    // Without ids, so that the target assigns them and its sequence continues after the last.
    async *readForCopy(db) {
      for await (const page of pagesOf(db.selectFrom('hits').selectAll(), ['id']))
        yield page.map(({ id: _, ...hit }) => hit);
    },
  },
  minutes: { key: ['scopeId', 'start'], isBackedUp: true },
  fileHours: { key: ['scopeId', 'start', 'path'], isBackedUp: true },
  memory: { key: ['scopeId', 'start'], isBackedUp: true },
};

export interface HitTable extends Omit<Hit, 'workspaceId' | 'folderIds' | 'subject'> {
  id: Generated<number>;
  scopeId: string;
  /** The host and the path, with their case folded. */
  searchKey: string;
  subject: string | null;
}

/** What is summed over requests. */
export const METRICS = [
  'requests',
  'cacheHits',
  'outgoing',
  'incoming',
  'duration',
  'savedBytes',
  'uploads',
  'imageOperations',
  'redirects',
  'clientErrors',
  'serverErrors',
  /** Requests that `stowage demo` made up. */
  'samples',
] as const;

export type Metrics = Record<(typeof METRICS)[number], number>;

export function noMetrics(): Metrics {
  return Object.fromEntries(METRICS.map((name) => [name, 0])) as Metrics;
}

export function addMetrics(sum: Metrics, more: Metrics): void {
  for (const name of METRICS) sum[name] += more[name];
}

interface MinuteTable extends Metrics {
  scopeId: string;
  start: number;
}

interface FileHourTable {
  scopeId: string;
  start: number;
  path: string;
  requests: number;
  bytes: number;
}

/** Samples of a workspace's memory cache, summed by the quarter of an hour. */
interface MemoryTable {
  scopeId: string;
  start: number;
  bytes: number;
  samples: number;
}

/** Every time zone is a whole number of these from UTC, so each lies within one chart bucket. */
export const QUARTER_HOUR = 15 * 60_000;

export function floorTo(time: number, period: number): number {
  return Math.floor(time / period) * period;
}
