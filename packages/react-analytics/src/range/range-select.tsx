import type { TimeRange } from '@stowage/api-client';
import { Select } from '@stowage/react-core/controls';
import { useAnalyticsMessages } from '../messages';
import { DEFAULT_RANGE, PRESETS, resolveRange, type TrafficRange } from './range';

const MINUTE = 60_000;

interface RangeSelectProps {
  range: TrafficRange | undefined;
  onChange(range: TrafficRange): void;
  /** Adds the choice of no range at all. */
  onClear?(): void;
}

export function RangeSelect({ range, onChange, onClear }: RangeSelectProps) {
  const messages = useAnalyticsMessages();
  return (
    <Select
      aria-label={messages.range}
      options={[
        ...(onClear ? [{ value: 'all' as const, label: messages.allTime }] : []),
        ...PRESETS.map((value) => ({ value, label: messages.presets[value] })),
        { value: 'custom' as const, label: messages.customRange },
      ]}
      value={typeof range === 'object' ? 'custom' : (range ?? 'all')}
      onChange={(choice) => {
        if (choice === 'all') onClear?.();
        else onChange(choice === 'custom' ? toFixedRange(range ?? DEFAULT_RANGE) : choice);
      }}
    />
  );
}

/** A custom range starts as the period on show, in whole minutes. */
function toFixedRange(range: TrafficRange): TimeRange {
  const roundUp = (time: number) => new Date(Math.ceil(time / MINUTE) * MINUTE);
  return { from: roundUp(resolveRange(range).from.getTime()), to: roundUp(Date.now()) };
}
