import { Button, EmptyState, Spinner, useCoreMessages, useFormat } from '@stowage/react-core';
import { Info, ScrollText, SearchX } from 'lucide-react';
import { type UIEvent, useMemo, useState } from 'react';
import { Pending } from '../layout/pending';
import { UnlessFailed } from '../layout/unless-failed';
import { useAnalyticsMessages } from '../messages';
import { LogTable } from './log-table';
import type { LogView } from './log-view';
import { useLogPages } from './use-log-pages';

/** How near the bottom, in pixels, scrolling brings more rows. */
const LOAD_DISTANCE = 100;

/** One view of the log, a page at a time. It refreshes only while it is scrolled to its top. */
export default function LogRows({ view }: { view: LogView }) {
  const core = useCoreMessages();
  const messages = useAnalyticsMessages();
  const format = useFormat();
  const [isScrolled, setScrolled] = useState(false);
  const log = useLogPages(view, isScrolled);
  const rows = useMemo(() => log.data?.pages.flatMap((page) => page.rows), [log.data]);
  const { scanned, pruned } = log.data?.pages.at(-1) ?? {};
  const notice =
    scanned != null
      ? messages.stoppedShort(format.number(scanned))
      : pruned && !!rows?.length && messages.somePruned;

  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    setScrolled(scrollTop > 0);
    const isNearBottom = scrollHeight - scrollTop - clientHeight <= LOAD_DISTANCE;
    const mayLoad = log.hasNextPage && !log.isFetchingNextPage && !log.isFetchNextPageError;
    if (isNearBottom && mayLoad) void log.fetchNextPage();
  }

  return (
    <UnlessFailed query={log}>
      {notice && (
        <p className="stw-traffic-notice" role="status">
          <Info />
          {notice}
        </p>
      )}
      {!rows ? (
        <Pending />
      ) : rows.length === 0 ? (
        <NoRows view={view} pruned={pruned} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <div className="stw-traffic-scroller" tabIndex={0} onScroll={onScroll}>
          <LogTable rows={rows} sort={view.sort} />
          {log.isFetchingNextPage ? (
            <p className="stw-traffic-more" role="status">
              <Spinner />
              {core.loading}
            </p>
          ) : (
            log.isFetchNextPageError && (
              <p className="stw-traffic-more" role="alert">
                {messages.moreLogsFailed}
                <Button size="small" onClick={() => log.fetchNextPage()}>
                  {core.retry}
                </Button>
              </p>
            )
          )}
        </div>
      )}
    </UnlessFailed>
  );
}

function NoRows({ view: { search, filter }, pruned }: { view: LogView; pruned?: boolean }) {
  const { noLogs, noMatches, noMatchesHint, logsPruned, somePruned } = useAnalyticsMessages();
  if (pruned)
    return <EmptyState icon={<ScrollText />} title={logsPruned} description={somePruned} />;
  if (!search && filter === 'all') return <EmptyState icon={<ScrollText />} title={noLogs} />;
  return <EmptyState icon={<SearchX />} title={noMatches} description={noMatchesHint} />;
}
