import type { AuditEvent, AuditTopic } from '@stowage/api-client';
import { Button, EmptyState } from '@stowage/react-core';
import { useActivityWords } from '@stowage/react-core/activity';
import { Select } from '@stowage/react-core/controls';
import { History, SearchX } from 'lucide-react';
import { Pending } from '../layout/pending';
import { UnlessFailed } from '../layout/unless-failed';
import { useAnalyticsMessages } from '../messages';
import { CustomRange } from '../range/custom-range';
import { RangeSelect } from '../range/range-select';
import { AuditTable } from './audit-table';
import { ExportButton } from './export-button';
import { type ActivityFilters, type FilterProps, useActivityQuery } from './filters';
import { useAudit, useAuditExport } from './use-audit';
import { useAuditWords } from './use-audit-words';
import { useSubjects } from './use-subjects';

interface WorkspaceActivityProps extends FilterProps {
  /** Those that the viewer may see. */
  topics: readonly AuditTopic[];
}

export default function WorkspaceActivity(props: WorkspaceActivityProps) {
  const { filters, onFiltersChange } = props;
  const messages = useAnalyticsMessages();
  const shared = useActivityWords().messages;
  const { auditNoneHint } = useAuditWords().messages;
  const { subject, from, to } = useActivityQuery(filters);
  const query = { topic: filters.topic, subject, from, to };
  const { result, loadOlder } = useAudit(query);
  const csv = useAuditExport(query);
  const { events, hasOlder } = result.data ?? {};

  return (
    <>
      <ExportButton busy={csv.isBusy} disabled={!events?.length} onClick={csv.save} />
      <div className="stw-traffic">
        <Filters {...props} events={events} />
        <UnlessFailed query={result}>
          <div className="stw-card stw-activity">
            {!events ? (
              <Pending />
            ) : events.length > 0 ? (
              <AuditTable events={events} />
            ) : Object.values(query).some(Boolean) ? (
              <EmptyState icon={<SearchX />} title={messages.activityNoMatches}>
                <Button onClick={() => onFiltersChange({ view: 'workspace' })}>
                  {messages.activityClearFilters}
                </Button>
              </EmptyState>
            ) : (
              <EmptyState
                icon={<History />}
                title={shared.activityNone}
                description={auditNoneHint}
              />
            )}
            {hasOlder && (
              <p className="stw-traffic-more">
                <Button size="small" busy={result.isPlaceholderData} onClick={loadOlder}>
                  {shared.activityOlder}
                </Button>
              </p>
            )}
          </div>
        </UnlessFailed>
      </div>
    </>
  );
}

function Filters({
  topics,
  events = [],
  filters,
  onFiltersChange,
}: WorkspaceActivityProps & { events?: AuditEvent[] }) {
  const messages = useAnalyticsMessages();
  const { messages: own, nameOf } = useAuditWords();
  const { topic = '', subject = '', range } = filters;
  const named = events.map((event) => ({ subject: event.subject, subjectName: nameOf(event) }));
  const subjects = useSubjects(named, subject);
  const change = (changed: ActivityFilters) => onFiltersChange({ ...filters, ...changed });

  return (
    <>
      <div className="stw-activity-filters">
        <Select
          aria-label={own.auditTopic}
          options={[
            { value: '' as const, label: own.auditAllTopics },
            ...topics.map((value) => ({ value, label: own.auditTopics[value] })),
          ]}
          value={topic}
          onChange={(value) => change({ topic: value || undefined })}
        />
        <Select
          aria-label={messages.activityWho}
          options={[{ value: '', label: messages.activityEveryone }, ...subjects]}
          value={subject}
          onChange={(value) => change({ subject: value || undefined })}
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
