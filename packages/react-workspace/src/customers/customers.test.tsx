import { unwrap } from '@stowage/api-client';
import { screen } from '@testing-library/react';
import { expect, inject, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { dialog, rowWith, show } from '../testing/show';
import { CustomersSection } from './customers-section';

const server = inject('server');

async function withCustomer() {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/clients/7' });
  await unwrap(customer.files.saveAsNew({ path: '/a.txt', content: 'seven' }));
  const { id } = await unwrap(owner.files.get({ path: '/clients/7' }));
  await unwrap(owner.files.annotate({ id, label: 'Acme Ltd' }));
  return { owner, customer, user: show(owner, <CustomersSection />) };
}

test("shows each root's usage, and Revoke ends its tokens", async () => {
  const { customer, user } = await withCustomer();
  const row = await rowWith('Acme Ltd');
  expect(row.getByText('1 file').parentElement).toHaveTextContent('5 B');

  await user.press('Revoke', row);
  await user.press('Revoke', await dialog());
  await screen.findByText('Tokens revoked');
  expect((await customer.files.list()).status).toBe(401);
});

test('Erase asks for the name, and then shows its job', async () => {
  const { owner, user } = await withCustomer();
  await user.press('Erase', await rowWith('Acme Ltd'));
  const question = await dialog();
  expect(question.getByRole('button', { name: 'Erase' })).toBeDisabled();
  await user.type(question.getByRole('textbox'), 'Acme Ltd{Enter}');

  await screen.findByText(/^Erasing "Acme Ltd"/);
  expect(await owner.contents()).toEqual(['/clients/']);
});
