import { z } from 'zod';
import type { Routes } from '../../http/api';
import { readLogPage, readRawLog } from './logs';
import { LogQuery, LogRowBody, Range, SeriesBody, SeriesQuery, TopQuery } from './schemas';
import { readSeries, readTopFiles } from './series';

const LogPageBody = z.object({
  rows: z.array(LogRowBody),
  nextCursor: z.string().nullable(),
  pruned: z.boolean().describe('Whether the range had requests whose rows are no longer kept.'),
  scanned: z.int().nullable().describe('Set when only that many of the newest rows were read.'),
});

const TopFileBody = z.object({ path: z.string(), requests: z.int(), bytes: z.int() });

export const trafficRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/logs/traffic',
    {
      schema: {
        operationId: 'getTraffic',
        summary: 'Traffic and memory, in buckets',
        description: 'For what lies below the root of the caller. Needs `analytics:read`.',
        body: SeriesQuery,
        response: { 200: SeriesBody },
      },
    },
    ({ actor, body }) => readSeries(deps, actor, body),
  );

  api.post(
    '/cdn/logs/traffic/raw',
    {
      schema: {
        operationId: 'listNewestRequests',
        summary: 'The newest 10,000 requests',
        description: 'Needs `analytics:read`.',
        body: Range,
        response: { 200: z.array(LogRowBody) },
      },
    },
    ({ actor, body }) => readRawLog(deps, actor, body),
  );

  api.post(
    '/cdn/logs/traffic/page',
    {
      schema: {
        operationId: 'listRequests',
        summary: 'A page of requests, sorted, filtered and searched',
        description: 'Needs `analytics:read`.',
        body: LogQuery,
        response: { 200: LogPageBody },
      },
    },
    ({ actor, body }) => readLogPage(deps, actor, body),
  );

  api.post(
    '/cdn/logs/traffic/top',
    {
      schema: {
        operationId: 'listTopFiles',
        summary: 'The most delivered files',
        description: 'By requests or by bytes. Needs `analytics:read`.',
        body: TopQuery,
        response: { 200: z.array(TopFileBody) },
      },
    },
    ({ actor, body }) => readTopFiles(deps, actor, body),
  );
};
