import { Widget, type WidgetProps } from '@stowage/react-core';
import { UnlessFailed } from '../layout/unless-failed';
import type { RangeProps } from '../range/range';
import { DEFAULT_METRIC, type TrafficMetric } from '../series/metrics';
import { useTraffic } from '../series/use-traffic';
import { ChartPanel } from './chart-panel';

export interface TrafficChartProps extends WidgetProps, RangeProps {
  /** What to draw. `traffic` by default. */
  metric?: TrafficMetric;
}

/** The dashboard's area chart, on its own. Needs `analytics:read`. */
export function TrafficChart({ range, metric = DEFAULT_METRIC, ...props }: TrafficChartProps) {
  const query = useTraffic(range);
  return (
    <Widget {...props}>
      <UnlessFailed query={query}>
        <ChartPanel series={query.data} metric={metric} />
      </UnlessFailed>
    </Widget>
  );
}
