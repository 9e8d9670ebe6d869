import { FileField } from '@stowage/react-storage';
import { useState } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { sendTicket, type Ticket } from './api';

export function SupportForm() {
  const { control, register, handleSubmit, reset, setError } = useForm<Ticket>({
    defaultValues: { subject: '', attachments: [] },
  });
  const [receipt, setReceipt] = useState('');

  async function send(ticket: Ticket) {
    try {
      setReceipt(await sendTicket(ticket));
      reset();
    } catch (error) {
      setError('attachments', { message: (error as Error).message });
    }
  }

  return (
    <form className="support" onSubmit={handleSubmit(send)}>
      <label>
        Subject
        <input required {...register('subject')} />
      </label>
      <Controller
        name="attachments"
        control={control}
        rules={{ required: 'Attach a file.' }}
        render={({ field, fieldState }) => (
          <FileField
            {...field}
            label="Attachments"
            hint="Up to 3 files, of 10 MB each."
            multiple
            maxFiles={3}
            error={fieldState.error?.message}
            onChange={(files) => field.onChange(files.map(({ id }) => id))}
          />
        )}
      />
      <button type="submit">Send</button>
      <output>{receipt}</output>
    </form>
  );
}
