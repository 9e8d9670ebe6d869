import type { Entry } from '@stowage/api-client';
import { Button, ErrorState, Skeleton, useFormat } from '@stowage/react-core';
import { useActivity, useActivityExport, useActivityWords } from '@stowage/react-core/activity';
import { Download } from 'lucide-react';
import { Section } from './section';

const PAGE_SIZE = 10;

/** Who wrote and who downloaded one file, in any of its versions. */
export default function Activity({ entry: { id } }: { entry: Entry }) {
  const { messages, actionOf, nameOf, pathsOf } = useActivityWords();
  const format = useFormat();
  const { data: rows, error, ...list } = useActivity({ id }, PAGE_SIZE);
  const csv = useActivityExport({ id });

  return (
    <Section title={messages.activity}>
      {!rows && (error ? <ErrorState error={error} onRetry={list.refetch} /> : <Skeleton />)}
      {rows?.length === 0 && <p className="stw-muted">{messages.activityNone}</p>}
      {rows?.map((row) => (
        <div key={row.key}>
          <p className="stw-truncate" title={nameOf(row)}>
            {messages.activityBy(actionOf(row), nameOf(row))}
          </p>
          <p className="stw-muted stw-small stw-truncate">
            <time dateTime={row.at.toISOString()}>{format.dateTime(row.at)}</time>
            {row.fromPath && ` · ${messages.activityFrom(pathsOf(row).fromPath ?? '')}`}
          </p>
        </div>
      ))}
      {!!rows?.length && (
        <div className="stw-details-row">
          {list.hasOlder && (
            <Button size="small" busy={list.isLoadingOlder} onClick={list.loadOlder}>
              {messages.activityOlder}
            </Button>
          )}
          <Button size="small" icon={<Download />} busy={csv.isBusy} onClick={csv.save}>
            {messages.activityExport}
          </Button>
        </div>
      )}
    </Section>
  );
}
