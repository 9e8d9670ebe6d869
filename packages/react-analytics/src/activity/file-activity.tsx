import { useSettled } from '@stowage/react-core';
import { useActivity, useActivityExport } from '@stowage/react-core/activity';
import { UnlessFailed } from '../layout/unless-failed';
import { ActivityRows } from './activity-rows';
import { ExportButton } from './export-button';
import { FilterBar } from './filter-bar';
import { type FilterProps, useActivityQuery } from './filters';

const PAGE_SIZE = 100;

/** How long typing must pause before the server is asked. */
const TYPING_DELAY = 250;

export function FileActivity({ filters, onFiltersChange }: FilterProps) {
  const query = useActivityQuery({ ...filters, path: useSettled(filters.path, TYPING_DELAY) });
  const activity = useActivity(query, PAGE_SIZE);
  const csv = useActivityExport(query);
  return (
    <>
      <ExportButton busy={csv.isBusy} disabled={!activity.data?.length} onClick={csv.save} />
      <div className="stw-traffic">
        <FilterBar filters={filters} rows={activity.data} onChange={onFiltersChange} />
        <UnlessFailed query={activity}>
          <ActivityRows activity={activity} filters={filters} onFiltersChange={onFiltersChange} />
        </UnlessFailed>
      </div>
    </>
  );
}
