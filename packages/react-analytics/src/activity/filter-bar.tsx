import type { Activity } from '@stowage/api-client';
import { baseName } from '@stowage/api-client/rules';
import { IconButton, Input } from '@stowage/react-core';
import { useActivityWords } from '@stowage/react-core/activity';
import { Select } from '@stowage/react-core/controls';
import { Folder, X } from 'lucide-react';
import { useAnalyticsMessages } from '../messages';
import { CustomRange } from '../range/custom-range';
import { RangeSelect } from '../range/range-select';
import { type ActivityFilters, GROUPS } from './filters';
import { useSubjects } from './use-subjects';

interface FilterBarProps {
  filters: ActivityFilters;
  rows: readonly Activity[] | undefined;
  onChange(filters: ActivityFilters): void;
}

export function FilterBar({ filters, rows = [], onChange }: FilterBarProps) {
  const messages = useAnalyticsMessages();
  const { activityColumns } = useActivityWords().messages;
  const { id, path = '', subject = '', group = '', range } = filters;
  const subjects = useSubjects(rows, subject);
  const change = (changed: ActivityFilters) => onChange({ ...filters, ...changed });
  const newest = rows.find((row) => row.id === id);

  return (
    <>
      <div className="stw-activity-filters">
        {id ? (
          <p className="stw-activity-entry">
            <span className="stw-truncate">
              {(newest && baseName(newest.path)) || messages.activityOneEntry}
            </span>
            <IconButton
              size="small"
              label={messages.activityShowAll}
              icon={<X />}
              onClick={() => change({ id: undefined })}
            />
          </p>
        ) : (
          <Input
            type="search"
            icon={<Folder />}
            aria-label={activityColumns.path}
            placeholder={messages.activityPath}
            value={path}
            onChange={({ target }) => change({ path: target.value || undefined })}
          />
        )}
        <Select
          aria-label={messages.activityWho}
          options={[{ value: '', label: messages.activityEveryone }, ...subjects]}
          value={subject}
          onChange={(value) => change({ subject: value || undefined })}
        />
        <Select
          aria-label={activityColumns.action}
          options={[
            { value: '' as const, label: messages.activityAllActions },
            ...GROUPS.map((value) => ({ value, label: messages.activityGroups[value] })),
          ]}
          value={group}
          onChange={(value) => change({ group: value || undefined })}
        />
        <RangeSelect
          range={range}
          onChange={(chosen) => change({ range: chosen })}
          onClear={() => change({ range: undefined })}
        />
      </div>
      {typeof range === 'object' && (
        <CustomRange range={range} onChange={(chosen) => change({ range: chosen })} />
      )}
    </>
  );
}
