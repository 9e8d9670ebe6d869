import { Input, Select, useSettled } from '@stowage/react-core';
import { Search } from 'lucide-react';
import { lazy, Suspense, useId, useState } from 'react';
import { Panel } from '../layout/panel';
import { Pending } from '../layout/pending';
import { useAnalyticsMessages } from '../messages';
import type { TrafficRange } from '../range/range';
import { ExportButton } from './export-button';
import { FILTERS, type LogView, SORT_NAMES } from './log-view';

const LogRows = lazy(() => import('./log-rows'));

/** How long typing must pause before the server is asked. */
const SEARCH_DELAY = 250;

export function LogPanel({ range }: { range: TrafficRange }) {
  const messages = useAnalyticsMessages();
  const id = useId();
  const [sort, setSort] = useState<LogView['sort']>('newest');
  const [filter, setFilter] = useState<LogView['filter']>('all');
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim(), SEARCH_DELAY);
  const view = { range, sort, filter, search };

  return (
    <Panel
      title={messages.logs}
      subtitle={messages.logsSubtitle}
      action={<ExportButton view={view} />}
    >
      <div className="stw-traffic-log-controls">
        <Input
          type="search"
          icon={<Search />}
          aria-label={messages.searchLogs}
          placeholder={messages.searchLogs}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <div>
          <label htmlFor={`${id}-sort`}>{messages.sortBy}</label>
          <Select
            id={`${id}-sort`}
            options={SORT_NAMES.map((value) => ({ value, label: messages.sorts[value] }))}
            value={sort}
            onChange={setSort}
          />
        </div>
        <div>
          <label htmlFor={`${id}-filter`}>{messages.filterBy}</label>
          <Select
            id={`${id}-filter`}
            options={FILTERS.map((value) => ({ value, label: messages.filters[value] }))}
            value={filter}
            onChange={setFilter}
          />
        </div>
      </div>
      <div className="stw-traffic-log">
        <Suspense fallback={<Pending />}>
          {/* The key starts each view at its top. */}
          <LogRows key={JSON.stringify(view)} view={view} />
        </Suspense>
      </div>
    </Panel>
  );
}
