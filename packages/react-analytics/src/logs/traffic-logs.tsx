import { Widget, type WidgetProps } from '@stowage/react-core';
import { DEFAULT_RANGE, type RangeProps } from '../range/range';
import { LogPanel } from './log-panel';

export interface TrafficLogsProps extends WidgetProps, RangeProps {}

/** The dashboard's request log, on its own. Needs `analytics:read`. */
export function TrafficLogs({ range = DEFAULT_RANGE, ...props }: TrafficLogsProps) {
  return (
    <Widget {...props}>
      <LogPanel range={range} />
    </Widget>
  );
}
