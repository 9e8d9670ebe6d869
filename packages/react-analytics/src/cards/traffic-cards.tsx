import { Widget, type WidgetProps } from '@stowage/react-core';
import { UnlessFailed } from '../layout/unless-failed';
import type { RangeProps } from '../range/range';
import type { TrafficMetric } from '../series/metrics';
import { useTraffic } from '../series/use-traffic';
import { SummaryCards } from './summary-cards';

export interface TrafficCardsProps extends WidgetProps, RangeProps {
  /** The card that is drawn as pressed. */
  metric?: TrafficMetric;
  /** Makes the cards buttons, and is called with the one that was pressed. */
  onMetricChange?: (metric: TrafficMetric) => void;
}

/** The dashboard's totals, on their own. Needs `analytics:read`. */
export function TrafficCards({ range, metric, onMetricChange, ...props }: TrafficCardsProps) {
  const query = useTraffic(range);
  return (
    <Widget {...props}>
      <UnlessFailed query={query}>
        <SummaryCards series={query.data} selected={metric} onSelect={onMetricChange} />
      </UnlessFailed>
    </Widget>
  );
}
