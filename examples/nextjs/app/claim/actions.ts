'use server';

import { unwrap } from '@stowage/api-client';
import { currentCustomer } from '../session';
import { stowage } from '../stowage';

/** It can only add, and what it adds is gone in a day unless the form is sent. */
export async function getFormToken() {
  const { id } = await currentCustomer();
  const { token } = await unwrap(
    stowage.tokens.create({
      subject: id,
      root: `/claims/${id}`,
      permissions: ['files:write'],
      addOnly: true,
      temporary: 24 * 3600,
      allowedTypes: ['pdf', 'image/*'],
      maxFileSize: 10 * 2 ** 20,
    }),
  );
  return token;
}

export async function sendClaim(_earlier: string, form: FormData) {
  const customer = await currentCustomer();
  const id = String(form.get('receipt'));

  // The id comes from the browser, and the key can read every customer's files.
  const found = await stowage.files.get({ id });
  const file = found.ok && found.data.kind === 'file' ? found.data : undefined;
  if (!file?.path.startsWith(`/claims/${customer.id}/`)) return 'Attach the receipt again.';

  await unwrap(stowage.files.annotate({ id, expiresAt: null }));
  // Save the claim here, with that id.
  return `We have ${file.name}.`;
}
