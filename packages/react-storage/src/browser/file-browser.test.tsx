import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, inject, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { CdnProvider, FileBrowser } from '../index';

const server = inject('server');

function show(owner, { token, ...props } = {}) {
  render(
    <CdnProvider baseUrl={server.url} getToken={() => owner.mintToken(token)}>
      <FileBrowser {...props} />
    </CdnProvider>,
  );
  return userEvent.setup();
}

const row = (name) => screen.findByRole('row', { name: new RegExp(name) });
const button = (name) => screen.findByRole('button', { name });

test('enters a folder, and goes back by the breadcrumb', async () => {
  const owner = await workspaceOwner(server);
  await owner.files.saveAsNew({ path: '/docs/<b>.txt', content: 'x'.repeat(1536) });
  const onPathChange = vi.fn();
  const user = show(owner, { onPathChange });

  expect(await row('docs')).toHaveTextContent('1.5 KB');
  await user.click(await row('docs'));
  expect(await row('<b>.txt')).toHaveTextContent('v1');
  await user.click(await button('Home'));
  await row('docs');
  expect(onPathChange.mock.calls).toEqual([['/docs'], ['/']]);
});

test('search shows the folder of each match, or says that there is none', async () => {
  const owner = await workspaceOwner(server);
  await owner.files.create({ path: '/a/b/Report.txt' });
  const user = show(owner);

  await user.type(screen.getByRole('searchbox'), 'report');
  expect(await row('Report.txt')).toHaveTextContent('/a/b');
  await user.type(screen.getByRole('searchbox'), 's');
  expect(await screen.findByText('No matches')).toBeVisible();
});

test('draws only the rows in view, and fetches the page that is scrolled to', async () => {
  const owner = await workspaceOwner(server);
  for (let n = 1; n <= 230; n++) await owner.files.create({ path: `/folder ${n}` });
  show(owner);

  const grid = await screen.findByRole('grid');
  expect(grid).toHaveAttribute('aria-rowcount', '231');
  expect(screen.getAllByRole('row').length).toBeLessThan(40);
  fireEvent.scroll(grid, { target: { scrollTop: 44 * 220 } });
  expect(await row('folder 230')).toHaveAttribute('aria-rowindex', '231');
});

test('creates a folder, and keeps the dialog when the name is taken', async () => {
  const owner = await workspaceOwner(server);
  await owner.files.create({ path: '/v1', kind: 'folder' });
  const user = show(owner);

  await user.click(await button('New Folder'));
  await user.type(await screen.findByLabelText('Folder Name'), 'v1{Enter}');
  await screen.findByText('A folder already exists at /v1.');
  await user.type(screen.getByLabelText('Folder Name'), '.2{Enter}');
  await row('v1.2');
  expect(await owner.contents()).toEqual(['/v1/', '/v1.2/']);
});

test("copies a file's uuid from its menu", async () => {
  const owner = await workspaceOwner(server);
  const { data: file } = await owner.files.create({ path: '/a.txt' });
  const user = show(owner);

  await user.click(await button('Actions for a.txt'));
  await user.click(await screen.findByRole('menuitem', { name: 'Copy uuid' }));
  await waitFor(async () => expect(await navigator.clipboard.readText()).toBe(file.uuid));
});

test('offers no way to write to a token that may only read', async () => {
  show(await workspaceOwner(server), { token: { permissions: ['files:read'] } });
  await screen.findByText('This folder is empty');
  expect(screen.queryByRole('button', { name: 'Upload Files' })).toBeNull();
});

test('says so to a token that may not read', async () => {
  show(await workspaceOwner(server), { token: { permissions: ['files:write'] } });
  expect(await screen.findByRole('alert')).toHaveTextContent('"files:read" permission');
  expect(await button('Upload Files')).toBeVisible();
});

test('leads home from a folder that is gone', async () => {
  const user = show(await workspaceOwner(server), { defaultPath: '/gone' });
  await user.click(await button('Go to Home'));
  expect(await screen.findByText('This folder is empty')).toBeVisible();
});
