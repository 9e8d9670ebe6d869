import type { Activity } from '@stowage/api-client';
import { Button, EmptyState, useFormat } from '@stowage/react-core';
import { type ActivityList, useActivityWords } from '@stowage/react-core/activity';
import { Badge, type BadgeProps } from '@stowage/react-core/controls';
import { File, Folder, History, SearchX } from 'lucide-react';
import { Pending } from '../layout/pending';
import { useAnalyticsMessages } from '../messages';
import type { ActivityFilters } from './filters';

const TONES: Partial<Record<Activity['action'], BadgeProps['tone']>> = {
  created: 'success',
  updated: 'success',
  approved: 'success',
  downloaded: 'accent',
  viewed: 'accent',
  trashed: 'warning',
  purged: 'danger',
  rejected: 'danger',
};

interface ActivityRowsProps {
  activity: ActivityList;
  filters: ActivityFilters;
  onFiltersChange(filters: ActivityFilters): void;
}

export function ActivityRows({ activity, filters, onFiltersChange }: ActivityRowsProps) {
  const messages = useAnalyticsMessages();
  const { messages: shared } = useActivityWords();
  const { data: rows, hasOlder, isLoadingOlder, loadOlder } = activity;

  return (
    <div className="stw-card stw-activity">
      {!rows ? (
        <Pending />
      ) : rows.length > 0 ? (
        <table className="stw-activity-table" aria-label={shared.activity}>
          <thead>
            <tr>
              <th scope="col">{shared.activityColumns.at}</th>
              <th scope="col">{messages.activityWho}</th>
              <th scope="col">{shared.activityColumns.action}</th>
              <th scope="col">{messages.activityEntry}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row
                key={row.key}
                row={row}
                onChoose={() => onFiltersChange({ ...filters, id: row.id, path: undefined })}
              />
            ))}
          </tbody>
        </table>
      ) : Object.values(filters).some(Boolean) ? (
        <EmptyState icon={<SearchX />} title={messages.activityNoMatches}>
          <Button onClick={() => onFiltersChange({})}>{messages.activityClearFilters}</Button>
        </EmptyState>
      ) : (
        <EmptyState
          icon={<History />}
          title={shared.activityNone}
          description={messages.activityNoneHint}
        />
      )}
      {hasOlder && (
        <p className="stw-traffic-more">
          <Button size="small" busy={isLoadingOlder} onClick={loadOlder}>
            {shared.activityOlder}
          </Button>
        </p>
      )}
    </div>
  );
}

function Row({ row, onChoose }: { row: Activity; onChoose(): void }) {
  const { activityOnlyOf } = useAnalyticsMessages();
  const { messages, actionOf, nameOf, pathsOf } = useActivityWords();
  const { path, fromPath } = pathsOf(row);
  const format = useFormat();
  const Icon = row.kind === 'folder' ? Folder : File;
  return (
    <tr>
      <td className="stw-muted">
        <time dateTime={row.at.toISOString()}>{format.dateTime(row.at)}</time>
      </td>
      <td className="stw-truncate" title={row.subject}>
        {nameOf(row)}
      </td>
      <td>
        <Badge tone={TONES[row.action]}>{actionOf(row)}</Badge>
      </td>
      <td>
        <button type="button" title={activityOnlyOf(path)} onClick={onChoose}>
          <Icon />
          <span className="stw-truncate">
            <bdi>{path}</bdi>
            {fromPath && <span className="stw-muted"> {messages.activityFrom(fromPath)}</span>}
          </span>
        </button>
      </td>
    </tr>
  );
}
