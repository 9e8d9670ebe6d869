import { Button, useSettled, Widget, type WidgetProps } from '@stowage/react-core';
import { useActivity, useActivityExport, useActivityWords } from '@stowage/react-core/activity';
import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { UnlessFailed } from '../layout/unless-failed';
import { ActivityRows } from './activity-rows';
import { FilterBar } from './filter-bar';
import { type ActivityFilters, toActivityQuery } from './filters';

const PAGE_SIZE = 100;

/** How long typing must pause before the server is asked. */
const TYPING_DELAY = 250;

export interface ActivityLogProps extends WidgetProps {
  /** The filters in force, when the host controls them. */
  filters?: ActivityFilters;
  /** The filters to start with, when it doesn't: `{ id }` for one file. */
  defaultFilters?: ActivityFilters;
  /** Called when the viewer changes a filter. */
  onFiltersChange?: (filters: ActivityFilters) => void;
}

/** Who did what and when, as it happens. Needs `files:read`, and `analytics:read` for others' downloads. */
export function ActivityLog({ className, style, ...props }: ActivityLogProps) {
  return (
    <Widget className={className} style={style}>
      <Log {...props} />
    </Widget>
  );
}

function Log({ defaultFilters = {}, ...props }: ActivityLogProps) {
  const { messages } = useActivityWords();
  const [ownFilters, setOwnFilters] = useState(defaultFilters);
  const filters = props.filters ?? ownFilters;
  const asked = { ...filters, path: useSettled(filters.path, TYPING_DELAY) };
  // biome-ignore lint/correctness/useExhaustiveDependencies: a preset's start must hold still between renders.
  const query = useMemo(() => toActivityQuery(asked), [JSON.stringify(asked)]);
  const activity = useActivity(query, PAGE_SIZE);
  const csv = useActivityExport(query);

  function changeFilters(next: ActivityFilters) {
    if (!props.filters) setOwnFilters(next);
    props.onFiltersChange?.(next);
  }

  return (
    <div className="stw-traffic">
      <div className="stw-traffic-toolbar">
        <h2 className="stw-title">{messages.activity}</h2>
        <Button
          icon={<Download />}
          busy={csv.isBusy}
          disabled={!activity.data?.length}
          onClick={csv.save}
        >
          {messages.activityExport}
        </Button>
      </div>
      <FilterBar filters={filters} rows={activity.data} onChange={changeFilters} />
      <UnlessFailed query={activity}>
        <ActivityRows activity={activity} filters={filters} onFiltersChange={changeFilters} />
      </UnlessFailed>
    </div>
  );
}
