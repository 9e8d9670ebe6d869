import { Widget, type WidgetProps } from '@stowage/react-core';
import { DEFAULT_RANGE, type RangeProps } from '../range/range';
import { LogPanel } from './log-panel';
import { useLogControls } from './log-view';

export interface TrafficLogsProps extends WidgetProps, RangeProps {}

/** The dashboard's request log, on its own. Needs `analytics:read`. */
export function TrafficLogs({ range = DEFAULT_RANGE, ...props }: TrafficLogsProps) {
  return (
    <Widget {...props}>
      <Logs range={range} />
    </Widget>
  );
}

function Logs({ range }: Required<RangeProps>) {
  return <LogPanel range={range} controls={useLogControls()} />;
}
