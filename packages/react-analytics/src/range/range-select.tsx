import type { TimeRange } from '@stowage/api-client';
import { Select } from '@stowage/react-core';
import { useAnalyticsMessages } from '../messages';
import { PRESETS, resolveRange, type TrafficRange } from './range';

const MINUTE = 60_000;

interface RangeSelectProps {
  range: TrafficRange;
  onChange(range: TrafficRange): void;
}

export function RangeSelect({ range, onChange }: RangeSelectProps) {
  const messages = useAnalyticsMessages();
  return (
    <Select
      aria-label={messages.range}
      options={[
        ...PRESETS.map((value) => ({ value, label: messages.presets[value] })),
        { value: 'custom' as const, label: messages.customRange },
      ]}
      value={typeof range === 'string' ? range : 'custom'}
      onChange={(choice) => onChange(choice === 'custom' ? toFixedRange(range) : choice)}
    />
  );
}

/** A custom range starts as the period on show, in whole minutes. */
function toFixedRange(range: TrafficRange): TimeRange {
  const roundUp = (time: number) => new Date(Math.ceil(time / MINUTE) * MINUTE);
  return { from: roundUp(resolveRange(range).from.getTime()), to: roundUp(Date.now()) };
}
