'use client';

import { FileField } from '@stowage/react-storage/field';
import { useActionState } from 'react';
import { sendClaim } from './actions';

export function ClaimForm() {
  const [reply, action, isPending] = useActionState(sendClaim, '');
  return (
    <form action={action} className="grid max-w-md gap-4">
      <FileField name="receipt" label="Receipt" accept=".pdf,image/*" required />
      <button
        type="submit"
        disabled={isPending}
        className="justify-self-start rounded-md bg-rose-700 px-3 py-1.5 text-white"
      >
        Send
      </button>
      <output>{reply}</output>
    </form>
  );
}
