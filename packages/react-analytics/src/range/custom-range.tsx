import type { TimeRange } from '@stowage/api-client';
import { Button, TextField } from '@stowage/react-core';
import { type FormEvent, useState } from 'react';
import { useAnalyticsMessages } from '../messages';

interface CustomRangeProps {
  range: TimeRange;
  onChange(range: TimeRange): void;
}

/** The two ends of a range, on the viewer's clock. Edits wait for Apply. */
export function CustomRange({ range, onChange }: CustomRangeProps) {
  const messages = useAnalyticsMessages();
  const [edits, setEdits] = useState<{ from?: string; to?: string }>({});
  const [isRefused, setRefused] = useState(false);
  const texts = { from: toInputValue(range.from), to: toInputValue(range.to), ...edits };

  function apply(event: FormEvent) {
    event.preventDefault();
    const [from, to] = [new Date(texts.from), new Date(texts.to)];
    const isInOrder = from < to;
    setRefused(!isInOrder);
    if (!isInOrder) return;
    setEdits({});
    onChange({ from, to });
  }

  return (
    <form className="stw-traffic-custom" aria-label={messages.customRange} onSubmit={apply}>
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          type="datetime-local"
          required
          max="9999-12-31T23:59"
          label={messages[end]}
          error={end === 'to' && isRefused ? messages.rangeBackwards : null}
          value={texts[end]}
          onChange={({ target }) => setEdits({ ...edits, [end]: target.value })}
        />
      ))}
      <Button type="submit">{messages.apply}</Button>
    </form>
  );
}

function toInputValue(date: Date): string {
  const wallClock = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return wallClock.toISOString().slice(0, 16);
}
