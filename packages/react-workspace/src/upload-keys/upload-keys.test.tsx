import { unwrap } from '@stowage/api-client';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, inject, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { WorkspaceSettings } from '../index';
import { dialog, losingReply, savedBy, show } from '../testing/show';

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
  expect(offered()).toEqual(['png', 'jpg', 'avif', 'jpeg', 'webp', 'gif', 'svg', 'heic']);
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
  const [shared] = uploadKeys;
  const user = show(admin, <WorkspaceSettings />);

  await user.type(await screen.findByDisplayValue('Shared'), ' renamed');
  await user.type(screen.getByDisplayValue('Gone'), '!');
  await user.press('Delete Key', await rowOf('Old'));
  expect(await screen.findByText('Are you sure you want to delete this key?')).toBeVisible();
  await user.press('Delete', await dialog());
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  // At once, and without the edits that are still unsaved.
  expect((await savedBy(owner)).uploadKeys).toMatchObject([{ name: 'Shared' }, { name: 'Gone' }]);
  await user.click(screen.getByText('Create New Key'));
  await user.paste("Admin's");

  await unwrap(
    owner.client.workspaces.saveSettings({
      uploadKeys: [{ ...shared, path: '/moved' }, draft("Owner's")],
    }),
  );
  await user.save();

  expect((await savedBy(owner)).uploadKeys).toMatchObject([
    { name: 'Shared renamed', path: '/moved', key: shared.key },
    { name: "Owner's" },
    { name: "Admin's" },
  ]);
});

test('a save leaves a key with its folder, which was renamed meanwhile', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/inbox/a.txt');
  const uploadKeys = [{ ...draft('Forms'), path: '/inbox' }];
  await unwrap(owner.client.workspaces.saveSettings({ uploadKeys }));
  const user = show(owner, <WorkspaceSettings />);
  await user.type(await screen.findByDisplayValue('Forms'), '!');

  await owner.http('POST /cdn/storage/renamefolder', { oldPath: '/inbox', newPath: '/received' });
  await user.save();
  expect((await savedBy(owner)).uploadKeys).toMatchObject([{ name: 'Forms!', path: '/received' }]);
});

test('marks a key whose folder was deleted, until it is given another', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/inbox/a.txt');
  const uploadKeys = [{ ...draft('Forms'), path: '/inbox' }];
  await unwrap(owner.client.workspaces.saveSettings({ uploadKeys }));
  await unwrap(owner.files.trashFolder('/inbox'));
  const user = show(owner, <WorkspaceSettings />);
  const row = await rowOf('Forms');
  expect(row.getByText('Folder deleted')).toBeVisible();

  await user.type(row.getByLabelText('Path'), '-2');
  await user.save();
  expect(row.queryByText('Folder deleted')).toBeNull();
});

test('saving again after a lost reply makes one key', async () => {
  const owner = await workspaceOwner(server);
  const user = show(losingReply(owner, '/savesettings'), <WorkspaceSettings />);
  await user.click(await screen.findByText('Create New Key'));
  await user.keyboard('Forms');
  await user.click(screen.getByText('Save Changes'));
  await screen.findByText('Failed to save changes');
  await user.save();
  expect((await savedBy(owner)).uploadKeys).toHaveLength(1);
});

test('shows why a key was refused, and keeps its row', async () => {
  const user = show(await workspaceOwner(server), <WorkspaceSettings />);
  await user.click(await screen.findByText('Create New Key'));
  await user.paste('Forms');
  await user.type((await rowOf('Forms')).getByLabelText('Path'), '..');
  await user.click(screen.getByText('Save Changes'));

  const section = within(screen.getByText('CDN Upload Keys').closest('section'));
  expect(await section.findByRole('alert')).toHaveTextContent('".."');
  expect(section.getByLabelText('Path')).toHaveValue('/..');
  expect(section.getByLabelText('Path')).toHaveAccessibleDescription(/^[^:]*"\.\."/);
});
