import type { TimeRange } from '@stowage/api-client';
import { Button } from '@stowage/react-core';
import { InlineForm, TextField } from '@stowage/react-core/controls';
import { useState } from 'react';
import { useAnalyticsMessages } from '../messages';

/** The years that the server takes, in any time zone. */
const [FIRST_YEAR, LAST_YEAR] = [1971, 2198];

type Texts = Partial<Record<keyof TimeRange, string>>;

interface CustomRangeProps {
  range: TimeRange;
  onChange(range: TimeRange): void;
}

/** The two ends of a range, on the viewer's clock. Edits wait for Apply. */
export function CustomRange({ range, onChange }: CustomRangeProps) {
  const messages = useAnalyticsMessages();
  const [edits, setEdits] = useState<Texts>({});
  const [problems, setProblems] = useState<Texts>({});
  const texts = { from: toInputValue(range.from), to: toInputValue(range.to), ...edits };

  function problemOf(text: string): string | undefined {
    if (!text) return messages.timeMissing;
    const year = Number.parseInt(text, 10);
    if (year < FIRST_YEAR || year > LAST_YEAR)
      return messages.yearOutOfRange(FIRST_YEAR, LAST_YEAR);
  }

  function apply() {
    const [from, to] = [new Date(texts.from), new Date(texts.to)];
    const found = { from: problemOf(texts.from), to: problemOf(texts.to) };
    if (!found.from && !found.to && from >= to) found.to = messages.rangeBackwards;
    setProblems(found);
    if (found.from || found.to) return;
    setEdits({});
    onChange({ from, to });
  }

  return (
    <InlineForm
      className="stw-traffic-custom"
      role="form"
      aria-label={messages.customRange}
      onSubmit={apply}
    >
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          type="datetime-local"
          required
          max="9999-12-31T23:59"
          label={messages[end]}
          error={problems[end]}
          value={texts[end]}
          onChange={({ target }) => setEdits({ ...edits, [end]: target.value })}
        />
      ))}
      <Button type="submit">{messages.apply}</Button>
    </InlineForm>
  );
}

function toInputValue(date: Date): string {
  const wallClock = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return wallClock.toISOString().slice(0, 16);
}
