'use server';

import { unwrap } from '@stowage/api-client';
import { currentCustomer } from './session';
import { stowage } from './stowage';

/** The session decides whose folder it is, never an argument. */
export async function getToken() {
  const { id } = await currentCustomer();
  const { token } = await unwrap(
    stowage.tokens.create({
      subject: id,
      root: `/customers/${id}`,
      permissions: ['files:read', 'files:write', 'files:delete', 'files:purge'],
      expiresIn: Number(process.env.TOKEN_SECONDS ?? 900),
    }),
  );
  return token;
}
