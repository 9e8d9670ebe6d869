import { bucketOf } from '../rules/chart-buckets';
import { type EmulatedRoutes, pageOf, type SendRequest, type Wire } from './emulation';

type LogRow = Wire['LogRow'];

/** How a basic server's log shows an image operation: letters, a slash, and more. */
const IMAGE_OPERATION = /^[a-z]+\/./i;

export const trafficRoutes: EmulatedRoutes = {
  async 'POST /cdn/logs/traffic'({ body: { start, end } }, request) {
    const [{ logs, memories }, log] = await Promise.all([
      request<Wire['TrafficSeries']>('POST /cdn/logs/traffic', { body: { start, end } }),
      readLog(request, { start, end }),
    ]);
    // The series counts no requests, so they are counted in the log.
    const starts = logs.map((row) => Date.parse(row['Time Period'])).sort((a, b) => a - b);
    const counts = new Map<number | undefined, number>();
    for (const { date } of log) {
      const period = bucketOf(starts, Date.parse(date));
      counts.set(period, (counts.get(period) ?? 0) + 1);
    }
    return {
      logs: logs.map((row) => ({
        ...row,
        // The log may stop short of a period that had traffic.
        Requests: counts.get(Date.parse(row['Time Period'])) ?? Number(row['Average Time'] > 0),
        'Cache Hits': 0,
        Statuses: { '2xx': 0, '3xx': 0, '4xx': 0, '5xx': 0 },
      })),
      memories,
      sample: false,
    };
  },

  'POST /cdn/logs/traffic/raw': ({ body }, request) => readLog(request, body),

  async 'POST /cdn/logs/traffic/page'({ body }, request) {
    const { kind, sort, order, cursor, limit = 20 } = body;
    const search = body.search?.toLowerCase() ?? '';
    const keyOf = (row: LogRow) => (sort === 'sent' ? row.sentBytes : Date.parse(row.date));
    const rows = (await readLog(request, body))
      .filter((row) => !kind || row.kind === kind)
      .filter(({ host, path }) => [host, path].some((it) => it.toLowerCase().includes(search)))
      .sort((a, b) => (order === 'asc' ? 1 : -1) * (keyOf(a) - keyOf(b) || a.id - b.id));
    return { ...pageOf(rows, { cursor, limit }), scanned: null, pruned: false };
  },
};

async function readLog(request: SendRequest, { start, end }: { start: string; end: string }) {
  const rows = await request<LogRow[]>('POST /cdn/logs/traffic/raw', { body: { start, end } });
  return rows.map(
    (row): LogRow => ({
      ...row,
      optimized: Boolean(row.optimized),
      kind: row.kind ?? kindOf(row),
      status: row.status ?? 0,
      cache: row.cache ?? 'BYPASS',
    }),
  );
}

function kindOf({ recievedBytes, path }: LogRow): LogRow['kind'] {
  if (recievedBytes > 0) return 'upload';
  return IMAGE_OPERATION.test(path) ? 'image' : 'file';
}
