import type {
  Activity,
  ActivityPage,
  ActivityQuery,
  CallOptions,
  CdnClient,
  Result,
} from '@stowage/api-client';

const LARGEST_PAGE = 1000;

/** The newest rows of a query as one page. It has a `nextCursor` only if there are more than `count`. */
export async function readActivity(
  client: CdnClient,
  query: ActivityQuery,
  count: number,
  options?: CallOptions,
): Promise<Result<ActivityPage>> {
  const activity: Activity[] = [];
  let cursor: string | undefined;
  while (true) {
    const limit = Math.min(count - activity.length, LARGEST_PAGE);
    const page = await client.activity.list({ ...query, limit, cursor }, options);
    if (!page.ok) return page;
    activity.push(...page.data.activity);
    cursor = page.data.nextCursor ?? undefined;
    if (!cursor || activity.length >= count) return { ...page, data: { ...page.data, activity } };
  }
}
