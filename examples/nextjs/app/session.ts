import { connection } from 'next/server';

/** A stand-in for your sign-in: here everyone is the same customer. */
export async function currentCustomer() {
  await connection();
  return { id: 'bakery', name: 'Sample Bakery' };
}
