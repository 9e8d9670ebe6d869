import type { TrafficSeries } from '@stowage/api-client';
import { EmptyState, lazyPart } from '@stowage/react-core';
import { Segmented } from '@stowage/react-core/controls';
import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { Panel } from '../layout/panel';
import { Pending } from '../layout/pending';
import { useAnalyticsMessages } from '../messages';
import type { TrafficMetric } from '../series/metrics';
import { LineName } from './line-name';
import { type MemoryUnit, plotOf } from './plots';

const AreaPlot = lazyPart(() => import('./area-plot'), { pending: <Pending /> });

interface ChartPanelProps {
  /** Undefined while it loads. */
  series: TrafficSeries | undefined;
  metric: TrafficMetric;
}

export function ChartPanel({ series, metric }: ChartPanelProps) {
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
        {!series ? (
          <Pending />
        ) : series.buckets.length === 0 ? (
          <EmptyState icon={<CalendarClock />} title={messages.notStarted} />
        ) : (
          <AreaPlot series={series} plot={plot} />
        )}
      </div>
    </Panel>
  );
}
