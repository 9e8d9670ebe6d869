import { AUDIT_TOPICS, canSeeAudit } from '@stowage/api-client/rules';
import { lazyPart, useActor, useFeature, Widget, type WidgetProps } from '@stowage/react-core';
import { useActivityWords } from '@stowage/react-core/activity';
import { Segmented } from '@stowage/react-core/controls';
import { useState } from 'react';
import { useAnalyticsMessages } from '../messages';
import { FileActivity } from './file-activity';
import type { ActivityFilters } from './filters';

const WorkspaceActivity = lazyPart(() => import('./workspace-activity'));

const VIEWS = ['files', 'workspace'] as const;

export interface ActivityLogProps extends WidgetProps {
  /** The filters in force, when the host controls them. */
  filters?: ActivityFilters;
  /** The filters to start with, when it doesn't: `{ id }` for one file. */
  defaultFilters?: ActivityFilters;
  /** Called when the viewer changes a filter. */
  onFiltersChange?: (filters: ActivityFilters) => void;
}

/**
 * Who did what and when, as it happens. Needs `files:read`, and `analytics:read` for others' downloads.
 * Whoever may list the members or the settings can turn to the changes of those.
 */
export function ActivityLog({ className, style, ...props }: ActivityLogProps) {
  return (
    <Widget className={className} style={style}>
      <Log {...props} />
    </Widget>
  );
}

function Log({ defaultFilters = {}, ...props }: ActivityLogProps) {
  const { activity } = useActivityWords().messages;
  const { activityView, activityViews } = useAnalyticsMessages();
  const { data: actor } = useActor();
  const hasAudit = useFeature('audit');
  const topics = AUDIT_TOPICS.filter((topic) => hasAudit && actor && canSeeAudit(actor, topic));
  const [ownFilters, setOwnFilters] = useState(defaultFilters);
  const filters = props.filters ?? ownFilters;
  const { view = 'files', subject, range } = filters;

  function changeFilters(next: ActivityFilters) {
    if (!props.filters) setOwnFilters(next);
    props.onFiltersChange?.(next);
  }

  return (
    <div className="stw-activity-log">
      <h2 className="stw-title">{activity}</h2>
      {topics.length > 0 && (
        <Segmented
          label={activityView}
          options={VIEWS.map((value) => ({ value, label: activityViews[value] }))}
          value={view}
          onChange={(next) =>
            changeFilters({ view: next === 'files' ? undefined : next, subject, range })
          }
        />
      )}
      {view === 'files' ? (
        <FileActivity filters={filters} onFiltersChange={changeFilters} />
      ) : (
        <WorkspaceActivity topics={topics} filters={filters} onFiltersChange={changeFilters} />
      )}
    </div>
  );
}
