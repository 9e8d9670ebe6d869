import { Input, lazyPart, useSettled } from '@stowage/react-core';
import { Select } from '@stowage/react-core/controls';
import { Search } from 'lucide-react';
import { useId } from 'react';
import { Panel } from '../layout/panel';
import { Pending } from '../layout/pending';
import { useAnalyticsMessages } from '../messages';
import type { TrafficRange } from '../range/range';
import { ExportButton } from './export-button';
import { FILTERS, SORT_NAMES, type useLogControls } from './log-view';

const LogRows = lazyPart(() => import('./log-rows'), { pending: <Pending /> });

/** How long typing must pause before the server is asked. */
const SEARCH_DELAY = 250;

interface LogPanelProps {
  range: TrafficRange;
  controls: ReturnType<typeof useLogControls>;
}

export function LogPanel({ range, controls: [chosen, choose] }: LogPanelProps) {
  const messages = useAnalyticsMessages();
  const id = useId();
  const typed = { ...chosen, range, search: chosen.search.trim() };
  const view = { ...typed, search: useSettled(typed.search, SEARCH_DELAY) };

  return (
    <Panel
      title={messages.logs}
      subtitle={messages.logsSubtitle}
      action={<ExportButton view={typed} />}
    >
      <div className="stw-traffic-log-controls">
        <Input
          type="search"
          icon={<Search />}
          aria-label={messages.searchLogs}
          placeholder={messages.searchLogs}
          value={chosen.search}
          onChange={({ target }) => choose({ ...chosen, search: target.value })}
        />
        <div>
          <label htmlFor={`${id}-sort`}>{messages.sortBy}</label>
          <Select
            id={`${id}-sort`}
            options={SORT_NAMES.map((value) => ({ value, label: messages.sorts[value] }))}
            value={chosen.sort}
            onChange={(sort) => choose({ ...chosen, sort })}
          />
        </div>
        <div>
          <label htmlFor={`${id}-filter`}>{messages.filterBy}</label>
          <Select
            id={`${id}-filter`}
            options={FILTERS.map((value) => ({ value, label: messages.filters[value] }))}
            value={chosen.filter}
            onChange={(filter) => choose({ ...chosen, filter })}
          />
        </div>
      </div>
      <div className="stw-traffic-log">
        {/* The key starts each view at its top. */}
        <LogRows key={JSON.stringify(view)} view={view} />
      </div>
    </Panel>
  );
}
