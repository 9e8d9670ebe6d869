import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { FilePicker } from '../index';
import {
  button,
  choose,
  clickWith,
  expectRows,
  expectSelected,
  hideTab,
  ownerOf,
  press,
  provide,
  refocus,
  row,
  show,
} from '../testing/browser';

async function inPrivateFolder(props) {
  const owner = await ownerOf('/secret/a.txt');
  await owner.files.setAccess({ path: '/secret', access: 'private' });
  const user = show(owner, { defaultPath: '/secret', ...props });
  await row('a.txt');
  hideTab();
  return { owner, user };
}

test('a new file and a rename go to the open folder, though another has taken its name', async () => {
  const onPathChange = vi.fn();
  const { owner, user } = await inPrivateFolder({ onPathChange });
  await user.click(await button('New File'));
  await user.type(await screen.findByLabelText('File Name'), 'new.txt');
  await owner.files.moveFolder({ oldPath: '/secret', newPath: '/renamed' });
  await owner.files.create({ path: '/secret' });
  await press(user, 'dialog', 'Create');

  await expectRows(['a.txt', 'new.txt']);
  expect(onPathChange).toHaveBeenLastCalledWith('/renamed');

  await choose(user, 'a.txt', 'Rename');
  await owner.files.moveFolder({ oldPath: '/renamed', newPath: '/again' });
  await user.keyboard('b{Enter}');
  await expectRows(['b.txt', 'new.txt']);
  expect(await owner.contents()).toEqual(['/again/b.txt@1', '/again/new.txt@1', '/secret/']);
});

test('Select all covers what was there, and a later row shows as unselected', async () => {
  const owner = await ownerOf();
  await Promise.all(Array.from({ length: 101 }, (_, n) => owner.upload(`/file-${n}.txt`)));
  const user = show(owner);
  await row('file-0.txt');
  await user.click(screen.getByRole('checkbox', { name: 'Select all' }));
  await owner.upload('/added.txt');

  await choose(user, 'file-0.txt', 'Delete');
  await screen.findByText('101 items deleted');
  expect(await owner.contents()).toEqual(['/added.txt@1']);

  await user.click(await button('Undo'));
  await row('file-0.txt');
  await user.click(screen.getByRole('checkbox', { name: 'Select all' }));
  await owner.upload('/another.txt');
  await waitFor(() => {
    refocus();
    expect(screen.getByRole('row', { name: /another/ })).toHaveAttribute('aria-selected', 'false');
  });
  await screen.findByText('102 selected');
});

test('a private folder names what is still public in it, and makes that private', async () => {
  const owner = await ownerOf('/docs/in/logo.png');
  await owner.files.setAccess({ path: '/docs/in/logo.png', access: 'public' });
  const user = show(owner, { token: { permissions: ['files:read', 'files:publish'] } });
  await choose(user, 'docs', 'Details');
  await user.click(await screen.findByRole('radio', { name: 'Private' }));

  await screen.findByText('in/logo.png');
  await user.click(await button('Make it private'));
  await waitFor(() => expect(screen.queryByText('in/logo.png')).toBeNull());
  expect((await owner.files.get({ path: '/docs/in/logo.png' })).data.private).toBe(true);
});

async function pickBoth(meanwhile) {
  const onPick = vi.fn();
  const owner = await ownerOf('/c/a.txt', '/c/b.txt');
  await owner.files.setAccess({ path: '/c', access: 'private' });
  const token = { root: '/c', permissions: ['files:read', 'files:publish'] };
  const user = provide(owner, <FilePicker publish multiple onPick={onPick} />, { token });
  await user.click(await row('a.txt'));
  await clickWith(user, 'Control', 'b.txt');
  await expectSelected(['a.txt', 'b.txt']);
  hideTab();
  await meanwhile(owner, (await owner.files.get({ path: '/c/b.txt' })).data);
  await user.click(await button('Choose 2 files'));
  return { owner, onPick };
}

test('the picker publishes neither of two files when one has been deleted', async () => {
  const { owner, onPick } = await pickBoth(({ files }, file) => files.trash(file));
  await screen.findByText('Failed to choose the file');
  expect((await owner.files.get({ path: '/c/a.txt' })).data.private).toBe(true);
  expect(onPick).not.toHaveBeenCalled();
});

test('the picker gives the version that is newest by then', async () => {
  const { onPick } = await pickBoth(({ upload }, file) => upload(file.path));
  await waitFor(() => expect(onPick).toHaveBeenCalled());
  expect(onPick.mock.lastCall[0]).toMatchObject([
    { version: 1, private: false },
    { version: 2, private: false },
  ]);
});

test('a restore onto a taken name offers Keep both, and a folder says what stays in the trash', async () => {
  const owner = await ownerOf('/a.txt', '/docs/early.txt', '/docs/late.txt');
  for (const path of ['/a.txt', '/docs/early.txt']) {
    await owner.files.trash((await owner.files.get({ path })).data);
  }
  await owner.files.trashFolder('/docs');
  await owner.upload('/a.txt');
  const user = show(owner);
  await user.click(await button('Open Trash'));
  await expectRows(['docs', 'a.txt']);

  await choose(user, 'a.txt', 'Restore');
  await user.click(await button('Keep both'));
  await screen.findByText('It is now named "a (2).txt".');

  await choose(user, 'docs', 'Restore');
  await screen.findByText('1 file that was deleted earlier is still in the trash.');
  await user.click(await button('Restore all'));
  await screen.findByText('The trash is empty');
});

test('the trash says what will go for good', async () => {
  const owner = await ownerOf('/docs/gone.txt', '/docs/kept.txt');
  await owner.files.trash((await owner.files.get({ path: '/docs/gone.txt' })).data);
  const user = show(owner);
  await user.click(await button('Open Trash'));
  await user.click(await button('Empty Trash'));
  await screen.findByText('It holds 1 item, 7 B in all.');
  await press(user, 'dialog', 'Cancel');

  await choose(user, 'docs', 'Delete Permanently');
  await screen.findByText(/The folder itself, and the files still in it, stay/);
});

test("the selection's bar acts on the row whose details are open, and the toast names it", async () => {
  const owner = await ownerOf('/a.txt', '/b.txt');
  const user = show(owner);
  await user.click(await row('a.txt'));
  await choose(user, 'b.txt', 'Details');
  await expectSelected(['b.txt']);
  await user.click(await button('Delete'));
  expect((await screen.findByText('File deleted')).closest('li')).toHaveTextContent('b.txt');
  expect(await owner.contents()).toEqual(['/a.txt@1']);
});

test('Ctrl+A selects all on a layout without Latin letters', async () => {
  const user = show(await ownerOf('/a.txt', '/b.txt'));
  await user.click(await row('a.txt'));
  fireEvent.keyDown(screen.getByRole('grid'), { key: 'ф', code: 'KeyA', ctrlKey: true });
  await expectSelected(['a.txt', 'b.txt']);
});
