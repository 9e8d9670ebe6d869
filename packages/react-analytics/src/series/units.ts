import { useFormat } from '@stowage/react-core';
import { useAnalyticsMessages } from '../messages';

export type Unit = 'bytes' | 'count' | 'milliseconds' | 'percent';

/** How a value in each unit is written. */
export function useUnits(): Record<Unit, (value: number) => string> {
  const format = useFormat();
  const messages = useAnalyticsMessages();
  return {
    bytes: (value) => format.bytes(Math.round(value)),
    count: (value) => format.number(value),
    milliseconds: (value) => messages.milliseconds(format.number(value, 2)),
    percent: (value) => messages.percent(format.number(value, 3)),
  };
}
