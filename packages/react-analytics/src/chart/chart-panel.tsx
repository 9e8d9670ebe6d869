import type { TrafficBucket } from '@stowage/api-client';
import { EmptyState, Segmented } from '@stowage/react-core';
import { CalendarClock } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Panel } from '../layout/panel';
import { Pending } from '../layout/pending';
import { useAnalyticsMessages } from '../messages';
import type { TrafficMetric } from '../series/metrics';
import { LineName } from './line-name';
import { type MemoryUnit, plotOf } from './plots';

const AreaPlot = lazy(() => import('./area-plot'));

interface ChartPanelProps {
  /** Undefined while they load. */
  buckets: TrafficBucket[] | undefined;
  metric: TrafficMetric;
}

export function ChartPanel({ buckets, metric }: ChartPanelProps) {
  const messages = useAnalyticsMessages();
  const [memoryUnit, setMemoryUnit] = useState<MemoryUnit>('percent');
  const plot = plotOf(metric, memoryUnit, messages);

  const memoryToggles = (
    <Segmented<MemoryUnit>
      label={messages.memoryUnit}
      options={[
        { value: 'percent', label: messages.asPercentage },
        { value: 'bytes', label: messages.asBytes },
      ]}
      value={memoryUnit}
      onChange={setMemoryUnit}
    />
  );
  const legend = plot.lines.length > 1 && (
    <div className="stw-traffic-legend">
      {plot.lines.map((line) => (
        <LineName key={line.name} line={line} />
      ))}
    </div>
  );

  return (
    <Panel title={plot.title} action={metric === 'memory' ? memoryToggles : legend}>
      <div className="stw-traffic-plot">
        {!buckets ? (
          <Pending />
        ) : buckets.length === 0 ? (
          <EmptyState icon={<CalendarClock />} title={messages.notStarted} />
        ) : (
          <Suspense fallback={<Pending />}>
            <AreaPlot buckets={buckets} plot={plot} />
          </Suspense>
        )}
      </div>
    </Panel>
  );
}
