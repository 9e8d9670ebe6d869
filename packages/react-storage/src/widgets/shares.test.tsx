import { unwrap } from '@stowage/api-client';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ShareList } from '../index';
import { button, choose, openMenu, ownerOf, provide, row, show } from '../testing/browser';

const SHARING = { permissions: ['files:read', 'files:write', 'files:share'] };

test('Share makes a link with its terms, marks the row, and revokes it', async () => {
  const owner = await ownerOf('/docs/a.txt');
  const user = show(owner, { token: SHARING });
  await choose(user, 'docs', 'Share');
  await user.click(await screen.findByLabelText('Upload only'));
  await user.selectOptions(screen.getByLabelText('Expires'), 'Never');
  await user.type(screen.getByLabelText('Password'), 'pw');
  await user.type(screen.getByLabelText('Message'), 'Hi');
  await user.click(screen.getByText('Create link'));

  await screen.findByText(/Never expires/);
  const [share] = await unwrap(owner.client.shares.list());
  expect(share).toMatchObject({
    mode: 'upload',
    expiresAt: null,
    hasPassword: true,
    message: 'Hi',
  });
  expect(screen.getByText(share.url)).toBeVisible();
  await within(await row('docs')).findByTitle('Shared by link');

  await user.click(screen.getByText('Revoke'));
  const question = await screen.findByRole('dialog', { name: 'Revoke this link?' });
  await user.click(within(question).getByText('Revoke'));
  await waitFor(() => expect(screen.queryByTitle('Shared by link')).toBeNull());
  expect(await unwrap(owner.client.shares.list())).toEqual([]);
});

test('a caller without files:share is not offered it', async () => {
  const items = await openMenu(show(await ownerOf('/a.txt')), 'a.txt');
  expect(items.map(({ textContent }) => textContent)).not.toContain('Share');
});

test('ShareList says what each link is to', async () => {
  const owner = await ownerOf('/docs/a.txt');
  const maker = await owner.customer(SHARING);
  const file = await unwrap(owner.files.get({ path: '/docs/a.txt' }));
  await unwrap(maker.client.shares.create({ id: file.id, mode: 'view' }));
  await unwrap(owner.files.trash(file));
  provide(owner, <ShareList />, { token: SHARING });
  expect((await button('Revoke')).closest('li')).toHaveTextContent(
    /a\.txt\/docs\/a\.txtIn the trashView and download.*Not opened yet/,
  );
});
