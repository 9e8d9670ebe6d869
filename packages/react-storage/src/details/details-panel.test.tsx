import { screen } from '@testing-library/react';
import { expect, inject, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { Root } from '../parts';
import { provide } from '../testing/browser';
import DetailsPanel from './details-panel';

const server = inject('server');
const EVERYTHING = ['files:read', 'files:write', 'files:publish'];

async function twoVersions() {
  const owner = await workspaceOwner(server);
  const save = async (content) => (await owner.files.saveAsNew({ path: '/a/b.txt', content })).data;
  return { owner, first: await save('first text'), second: await save('second text') };
}

function show(owner, { entry, ...props }, permissions = EVERYTHING) {
  const panel = (
    <Root {...props}>
      <DetailsPanel entry={entry} />
    </Root>
  );
  return provide(owner, panel, { token: { permissions } });
}

const button = (name) => screen.findByRole('button', { name });

test('an old version can be opened, or made the newest', async () => {
  const { owner, first, second } = await twoVersions();
  const run = vi.fn();
  const user = show(owner, { entry: second, actions: () => [{ id: 'edit', label: 'Edit', run }] });
  await screen.findByText('second text');

  await user.click(await button('Open version 1'));
  await expect
    .poll(() => run.mock.lastCall?.[0].selection)
    .toEqual({ uuids: [first.uuid], all: false });
  expect(screen.queryByRole('button', { name: /^Download/ })).toBeNull();

  await user.click(await button('2 versions'));
  expect(await button('Open version 2')).toHaveFocus();

  await user.click(await button('Make version 1 the newest'));
  await screen.findByText('first text');
  expect(await owner.contents()).toEqual(['/a/b.txt@3', '/a/b.txt@2', '/a/b.txt@1']);
});

test('an old version stays the one that is shown', async () => {
  const { owner, first } = await twoVersions();
  show(owner, { entry: first });
  await button('Open version 2');
  expect(screen.getByRole('listitem', { current: true })).toHaveTextContent('v1');
});

test("a folder's access can be set", async () => {
  const { owner, second } = await twoVersions();
  const user = show(owner, { entry: (await owner.files.get({ path: '/a' })).data });

  await user.click(await screen.findByRole('radio', { name: 'Private' }));
  await screen.findByText(/^Private: /);
  expect((await owner.files.get({ uuid: second.uuid })).data.private).toBe(true);
});

test('a link is not shown beside another lifetime than its own', async () => {
  const { owner, second } = await twoVersions();
  const user = show(owner, { entry: second });
  await user.click(await button('Create link'));
  const link = await screen.findByText(/signature=/);
  await user.selectOptions(screen.getByRole('combobox'), '5 minutes');
  expect(link).not.toBeInTheDocument();
});

test.each([
  ['a token that may only read', false, ['files:read']],
  ['read-only mode', true, EVERYTHING],
])('%s is offered no change, and no link past an hour', async (_name, readOnly, permissions) => {
  const { owner, second } = await twoVersions();
  show(owner, { entry: second, readOnly }, permissions);
  await button('Open version 1');
  await screen.findByText('second text');

  expect(screen.queryByRole('radio')).toBeNull();
  expect(screen.queryByRole('button', { name: /the newest/ })).toBeNull();
  expect(screen.getAllByRole('option').map(({ text }) => text)).toEqual(['5 minutes', '1 hour']);
});

test('says so when the file has been deleted', async () => {
  const { owner, second } = await twoVersions();
  await owner.files.trash({ uuid: second.uuid, all: true });
  show(owner, { entry: second });
  await screen.findByText(/in the trash/);
  expect(screen.queryByRole('button', { name: 'Create link' })).toBeNull();
});
