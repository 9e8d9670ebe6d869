import type { Entry } from '@stowage/api-client';
import { MAX_RETENTION_YEARS } from '@stowage/api-client/rules';
import { useFormat } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';

interface KeepUntilDialogProps {
  file: Entry;
  /** Resolves to whether it was done. */
  onKeep(until: Date): Promise<boolean>;
  onClose(): void;
}

/** Asks for a day. Its button spells that day out, since a slip can't be mended. */
export function KeepUntilDialog({ file, onKeep, onClose }: KeepUntilDialogProps) {
  const messages = useDetailsMessages();
  const format = useFormat();
  const [day, setDay] = useState('');
  const spelt = (date: Date) => format.dateTime(date, { dateStyle: 'long' });

  const earliest = new Date((file.retainUntil?.getTime() ?? Date.now()) + 1000);
  const latest = new Date();
  latest.setFullYear(
    latest.getFullYear() + MAX_RETENTION_YEARS,
    latest.getMonth(),
    latest.getDate() - 1,
  );
  const until = new Date(`${day}T23:59:59`);
  const isValid = until >= earliest && day <= dayOf(latest);
  const range = messages.keepRange(spelt(earliest), spelt(latest));

  return (
    <FormDialog
      danger
      title={messages.keepTitle(file.name)}
      description={messages.keepWarning}
      submitLabel={isValid ? messages.keepUntilDay(spelt(until)) : messages.keep}
      disabled={!isValid}
      onSubmit={() => onKeep(until)}
      onClose={onClose}
    >
      <TextField
        type="date"
        label={messages.keepLastDay}
        hint={range}
        error={day && !isValid ? range : undefined}
        min={dayOf(earliest)}
        max={dayOf(latest)}
        value={day}
        onChange={(event) => setDay(event.target.value)}
      />
    </FormDialog>
  );
}

/** In the viewer's time zone, as a date input writes it, and Swedish too. */
function dayOf(date: Date): string {
  return date.toLocaleDateString('sv');
}
