import { WIRE_TIME_OFFSET } from '@stowage/api-client/rules';
import { z } from 'zod';
import { Instant, line } from '../../http/fields';

const WALL_CLOCK_RULE = 'Must be a time from 1970 to 2199, as YYYY-MM-DD HH:MM:SS at UTC+3';

const WallClock = z
  .string()
  .regex(/^(19[7-9]|2[01]\d)\d-\d\d-\d\d \d\d:\d\d:\d\d$/, { error: WALL_CLOCK_RULE, abort: true })
  .refine(
    (text) => z.iso.datetime().safeParse(`${text.replace(' ', 'T')}Z`).success,
    WALL_CLOCK_RULE,
  )
  .describe('YYYY-MM-DD HH:MM:SS, at UTC+3.')
  .transform((text) => Date.parse(`${text.replace(' ', 'T')}Z`) - WIRE_TIME_OFFSET);

/** It takes in its start, and leaves out its end. */
export const Range = z
  .object({ start: WallClock, end: WallClock })
  .refine(({ start, end }) => start <= end, { path: ['end'], error: 'Must not be before start' });

export type TimeRange = z.infer<typeof Range>;

const TimeZone = line(64).refine((timeZone) => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}, 'Must be a time zone such as Europe/Stockholm');

export const SeriesQuery = Range.safeExtend({
  timeZone: TimeZone.default('UTC').describe('Whose clock the buckets follow.'),
});

const Kind = z.enum(['image', 'file', 'upload', 'preview']);

export const LogQuery = Range.safeExtend({
  sort: z.enum(['date', 'sent']).default('date'),
  order: z.enum(['asc', 'desc']).default('desc'),
  kind: Kind.optional(),
  search: line(8192, { mayBeEmpty: true })
    .default('')
    .describe("Text in the host or the path, or a file's URL."),
  limit: z.int().min(1).max(1000).default(20),
  cursor: z.string().max(200).optional(),
});

export const TopQuery = Range.safeExtend({
  by: z.enum(['requests', 'bytes']),
  limit: z.int().min(1).max(100).default(10),
});

export const LogRowBody = z
  .object({
    id: z.int(),
    date: Instant,
    method: z.string(),
    path: z.string(),
    host: z.string(),
    kind: Kind,
    status: z.int(),
    cache: z.enum(['HIT', 'MISS', 'BYPASS']),
    optimized: z.boolean(),
    time: z.number().describe('In milliseconds.'),
    sentBytes: z.int(),
    recievedBytes: z.int(),
    beforeOptimized: z.int().nullable(),
    afterOptimized: z.int().nullable(),
    subject: z.string().nullable().describe('Who uploaded, or whom the URL was signed for.'),
  })
  .meta({ id: 'LogRow' });

export const SeriesBody = z
  .object({
    logs: z
      .array(
        z.object({
          'Time Period': Instant,
          Outgoing: z.int(),
          Incoming: z.int(),
          'Average Time': z.number(),
          'Saved Bytes': z.int(),
          Uploads: z.int(),
          'Image Operations': z.int(),
          Requests: z.int(),
          'Cache Hits': z.int(),
          Statuses: z.object({ '2xx': z.int(), '3xx': z.int(), '4xx': z.int(), '5xx': z.int() }),
        }),
      )
      .describe('Buckets without a request are left out.'),
    memories: z.array(
      z.object({
        'Time Period': Instant,
        'Average Memory Usage': z.number(),
        'Average Max Memory': z.number(),
      }),
    ),
    averageMemory: z
      .number()
      .nullable()
      .optional()
      .describe('Over the range, weighted by time. Null under a token with a root.'),
    sample: z.boolean().describe('Whether any of it was made up by `stowage demo`.'),
  })
  .meta({ id: 'TrafficSeries' });
