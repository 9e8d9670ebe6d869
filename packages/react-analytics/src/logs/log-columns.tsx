import type { LogRow } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { createColumnHelper, tableFeatures } from '@tanstack/react-table';
import { useAnalyticsMessages } from '../messages';

const REQUEST_TIME = {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  second: '2-digit',
} as const;

/** None, since the server sorts, filters and pages. */
export const features = tableFeatures({});

const column = createColumnHelper<typeof features, LogRow>();

export const columns = column.columns([
  column.accessor('id', { cell: ({ getValue }) => <Clipped text={String(getValue())} /> }),
  column.accessor('date', { cell: ({ getValue }) => <RequestTime date={getValue()} /> }),
  column.accessor('method', {}),
  column.accessor('path', { cell: ({ row }) => <Path {...row.original} /> }),
  column.accessor('optimized', { cell: ({ row }) => <Optimized {...row.original} /> }),
  column.accessor('host', { cell: ({ getValue }) => <Clipped text={getValue()} /> }),
  column.accessor('time', { cell: ({ getValue }) => <Duration time={getValue()} /> }),
  column.accessor('sentBytes', { cell: ({ getValue }) => <Size bytes={getValue()} /> }),
  column.accessor('receivedBytes', { cell: ({ getValue }) => <Size bytes={getValue()} /> }),
  column.accessor('savedBytes', { cell: ({ getValue }) => <Size bytes={getValue()} /> }),
]);

function RequestTime({ date }: { date: Date }) {
  return <time dateTime={date.toISOString()}>{useFormat().dateTime(date, REQUEST_TIME)}</time>;
}

/** A request that failed has its status beside its path, and a widget's own says so. */
function Path({ path, status, kind }: LogRow) {
  const { preview } = useAnalyticsMessages();
  return (
    <div className="stw-traffic-path">
      <Clipped text={path} />
      {kind === 'preview' && <Badge>{preview}</Badge>}
      {status >= 400 && <Badge tone={status >= 500 ? 'danger' : 'warning'}>{status}</Badge>}
    </div>
  );
}

function Clipped({ text }: { text: string }) {
  return (
    <div className="stw-truncate" title={text}>
      {text}
    </div>
  );
}

function Optimized({ optimized }: LogRow) {
  const { yes, no } = useAnalyticsMessages();
  return optimized ? <Badge tone="success">{yes}</Badge> : no;
}

function Duration({ time }: { time: number }) {
  return useFormat().number(time, 2);
}

function Size({ bytes }: { bytes: number | null }) {
  const format = useFormat();
  const { notOptimized } = useAnalyticsMessages();
  return bytes === null ? notOptimized : format.bytes(bytes);
}
