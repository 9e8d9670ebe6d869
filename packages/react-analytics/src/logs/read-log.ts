import type { CdnClient, LogPage, LogRow, Result } from '@stowage/api-client';
import { type LogView, toLogQuery } from './log-view';

const PAGE_SIZE = 1000;
const MAX_ROWS = 50_000;

/** A view's rows as one page. It has a `nextCursor` only if there were too many to hold. */
export async function readLog(client: CdnClient, view: LogView): Promise<Result<LogPage>> {
  const query = { ...toLogQuery(view), limit: PAGE_SIZE };
  const rows: LogRow[] = [];
  let cursor: string | undefined;
  while (true) {
    const page = await client.traffic.logs({ ...query, cursor });
    if (!page.ok) return page;
    rows.push(...page.data.rows);
    cursor = page.data.nextCursor ?? undefined;
    if (!cursor || rows.length >= MAX_ROWS) return { ...page, data: { ...page.data, rows } };
  }
}
