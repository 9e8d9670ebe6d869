import { useFeature, Widget, type WidgetProps } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { useState } from 'react';
import { Responses } from '../breakdown/responses';
import { TopFiles } from '../breakdown/top-files';
import { SummaryCards } from '../cards/summary-cards';
import { ChartPanel } from '../chart/chart-panel';
import { UnlessFailed } from '../layout/unless-failed';
import { LogPanel } from '../logs/log-panel';
import { useLogControls } from '../logs/log-view';
import { useAnalyticsMessages } from '../messages';
import { CustomRange } from '../range/custom-range';
import { DEFAULT_RANGE, type TrafficRange } from '../range/range';
import { RangeSelect } from '../range/range-select';
import { DEFAULT_METRIC } from '../series/metrics';
import { useTraffic } from '../series/use-traffic';
import { FirstRequest } from './first-request';

export interface TrafficDashboardProps extends WidgetProps {
  /** The period on show, when the host controls it. */
  range?: TrafficRange;
  /** The period to start with, when it doesn't. The last 3 days by default. */
  defaultRange?: TrafficRange;
  /** Called when the viewer picks a period. */
  onRangeChange?: (range: TrafficRange) => void;
}

/** A workspace's traffic: totals, a chart, top files and the request log. Needs `analytics:read`. */
export function TrafficDashboard({ className, style, ...props }: TrafficDashboardProps) {
  return (
    <Widget className={className} style={style}>
      <Dashboard {...props} />
    </Widget>
  );
}

function Dashboard({ defaultRange = DEFAULT_RANGE, ...props }: TrafficDashboardProps) {
  const messages = useAnalyticsMessages();
  const [metric, setMetric] = useState(DEFAULT_METRIC);
  const [ownRange, setOwnRange] = useState(defaultRange);
  const range = props.range ?? ownRange;
  const query = useTraffic(range);
  const { totals, isSample } = query.data ?? {};
  // Kept here, so that they outlast a range that fails.
  const logControls = useLogControls();
  const hasBreakdown = useFeature('topFiles');
  const isIdle = totals?.requests === 0;

  function changeRange(next: TrafficRange) {
    if (!props.range) setOwnRange(next);
    props.onRangeChange?.(next);
  }

  return (
    <div className="stw-traffic">
      <div className="stw-traffic-toolbar">
        <h2 className="stw-title">{messages.title}</h2>
        {isSample && <Badge tone="warning">{messages.sampleData}</Badge>}
        <RangeSelect range={range} onChange={changeRange} />
      </div>
      {typeof range !== 'string' && <CustomRange range={range} onChange={changeRange} />}
      <UnlessFailed query={query}>
        <SummaryCards series={query.data} selected={metric} onSelect={setMetric} />
        {isIdle && <FirstRequest />}
        <ChartPanel series={query.data} metric={metric} />
        {hasBreakdown && !isIdle && (
          <div className="stw-traffic-breakdown">
            <Responses totals={totals} />
            <TopFiles range={range} />
          </div>
        )}
        <LogPanel range={range} controls={logControls} />
      </UnlessFailed>
    </div>
  );
}
