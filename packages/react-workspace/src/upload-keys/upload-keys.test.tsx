import { unwrap } from '@stowage/api-client';
import { screen, within } from '@testing-library/react';
import { expect, inject, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { WorkspaceSettings } from '../index';
import { dialog, savedBy, show } from '../testing/show';

const server = inject('server');

const draft = (name) => ({ name, path: '/', allowed: null });

const rowOf = async (name) => within((await screen.findByDisplayValue(name)).closest('tr'));

test('makes a key with a path and types, which the server then generates', async () => {
  const owner = await workspaceOwner(server);
  const user = show(owner, <WorkspaceSettings />);
  await user.click(await screen.findByText('Create New Key'));
  await user.paste('Avatars');
  const row = await rowOf('Avatars');
  expect(row.getByText('Auto-generated after saving')).toBeVisible();
  await user.tripleClick(row.getByLabelText('Path'));
  await user.paste('people');
  expect(row.getByLabelText('Path')).toHaveValue('/people');

  await user.click(row.getByText('Any type'));
  const select = await dialog();
  const offered = () => select.queryAllByRole('option').map((option) => option.textContent);
  await user.fill(select.getByRole('combobox'), 'image');
  expect(offered()).toEqual(['png', 'jpg', 'avif', 'jpeg', 'webp']);
  await user.click(select.getByText('jpg'));
  expect(select.getByText('jpg')).toHaveAttribute('aria-checked', 'true');
  await user.fill(select.getByRole('combobox'), '.TAR');
  expect(offered()).toEqual(['tar', 'tar.gz']);
  await user.keyboard('{ArrowDown}{Enter}{Escape}');
  await user.save();

  const [key, ...others] = (await savedBy(owner)).uploadKeys;
  expect(key).toMatchObject({ name: 'Avatars', path: '/people', allowed: ['jpg', 'tar.gz'] });
  expect(others).toEqual([]);
  expect(screen.getByText(key.key)).toBeVisible();
});

test("two admins' key edits both hold", async () => {
  const owner = await workspaceOwner(server);
  const admin = await owner.addMember('admin');
  const { uploadKeys } = await unwrap(
    owner.client.workspaces.saveSettings({ uploadKeys: ['Shared', 'Old', 'Gone'].map(draft) }),
  );
  const [shared, old] = uploadKeys;
  const user = show(admin, <WorkspaceSettings />);

  await user.type(await screen.findByDisplayValue('Shared'), ' renamed');
  await user.type(screen.getByDisplayValue('Gone'), '!');
  await user.press('Delete Key', await rowOf('Old'));
  expect(await screen.findByText('Are you sure you want to delete this key?')).toBeVisible();
  await user.press('Delete', await dialog());
  await user.click(screen.getByText('Create New Key'));
  await user.paste("Admin's");

  await unwrap(
    owner.client.workspaces.saveSettings({
      uploadKeys: [{ ...shared, path: '/moved' }, old, draft("Owner's")],
    }),
  );
  await user.save();

  expect((await savedBy(owner)).uploadKeys).toMatchObject([
    { name: 'Shared renamed', path: '/moved', key: shared.key },
    { name: "Owner's" },
    { name: "Admin's" },
  ]);
});

test('shows why a key was refused, and keeps its row', async () => {
  const user = show(await workspaceOwner(server), <WorkspaceSettings />);
  await user.click(await screen.findByText('Create New Key'));
  await user.paste('Forms');
  await user.type((await rowOf('Forms')).getByLabelText('Path'), '..{Enter}');

  const section = within(screen.getByText('CDN Upload Keys').closest('section'));
  expect(await section.findByRole('alert')).toHaveTextContent('".."');
  expect(section.getByLabelText('Path')).toHaveValue('/..');
});
