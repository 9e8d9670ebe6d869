import { unwrap } from '@stowage/api-client';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { FilePicker } from '../index';
import {
  button,
  choose,
  expectRows,
  openMenu,
  ownerOf,
  press,
  provide,
  row,
  show,
} from '../testing/browser';

const [READ, WRITE, DELETE, PURGE] = ['read', 'write', 'delete', 'purge'].map(
  (it) => `files:${it}`,
);
const token = {
  permissions: [],
  grants: [
    { path: '/From us', permissions: [READ] },
    { path: '/Uploads', permissions: [READ, WRITE, DELETE, PURGE], own: true },
    { path: '/Drafts', permissions: [READ, WRITE] },
    { path: '/Letterbox', permissions: [WRITE] },
  ],
};

async function portal(defaultPath, props?) {
  const owner = await ownerOf(
    '/From us/return.txt',
    '/Uploads/theirs.txt',
    '/Drafts/draft.txt',
    '/Letterbox/',
  );
  const { files } = await owner.customer(token);
  await unwrap(files.saveAsNew({ path: '/Uploads/mine.txt', content: 'mine' }));
  return { owner, user: show(owner, { token, defaultPath, ...props }) };
}

async function lock(owner, path) {
  const { id } = await unwrap(owner.files.get({ path }));
  await unwrap(owner.files.lock({ id, locked: true }));
}

async function menuOf(user, name) {
  const labels = (await openMenu(user, name)).map((item) => item.textContent).join();
  await user.keyboard('{Escape}');
  return labels;
}

function filesNamed(...names) {
  return {
    dataTransfer: { types: ['Files'], files: names.map((name) => new File(['new'], name)) },
  };
}

/** Whether the element would take files that are held over it. */
function takesFiles(element) {
  fireEvent.dragOver(element, filesNamed('a.txt'));
  const isTaken = screen.queryByText(/^Drop to upload/) !== null;
  fireEvent.dragLeave(element);
  return isTaken;
}

const selectAll = async (user) =>
  user.click(await screen.findByRole('checkbox', { name: 'Select all' }));

test('a read-only folder says so, and offers nothing that changes it', async () => {
  const { user } = await portal('/From us');
  await screen.findByText(/^Read-only/);
  expect(screen.queryByRole('button', { name: /Upload Files|New F/ })).toBeNull();
  expect(takesFiles(screen.getByRole('grid'))).toBe(false);
  expect(await row('return.txt')).toHaveAttribute('draggable', 'false');
  const menu = await menuOf(user, 'return.txt');
  expect(menu).toMatch(/View.*Download.*Copy/);
  expect(menu).not.toMatch(/Rename|Edit|Duplicate|Move|Cut|Delete/);
});

test('rows, the tree and crumbs take drops only where the caller may add', async () => {
  const { user } = await portal('/', { showTree: true });
  await within(await row('From us')).findByRole('img', { name: /^Read-only/ });
  expect(takesFiles(await row('From us'))).toBe(false);
  expect(takesFiles(await row('Letterbox'))).toBe(true);
  expect(takesFiles(await screen.findByRole('treeitem', { name: 'From us' }))).toBe(false);
  expect(takesFiles(await screen.findByRole('treeitem', { name: 'Uploads' }))).toBe(true);
  await user.click(await row('Uploads'));
  const home = await button('Home');
  // `waitFor` would ask again at each change that asking makes to the page, and so never yield.
  await expect.poll(() => takesFiles(home), { timeout: 15_000 }).toBe(false);
  await expect.poll(() => takesFiles(screen.getByRole('grid')), { timeout: 15_000 }).toBe(true);
});

test('a folder that only takes uploads shows no size or date, and says what it is', async () => {
  const { owner, user } = await portal('/');
  expect(await row('Letterbox')).toHaveTextContent(/^Letterbox$/);
  await user.click(await row('Letterbox'));
  fireEvent.drop(await screen.findByText('This folder only takes uploads'), filesNamed('a.txt'));
  await waitFor(async () => expect(await owner.names({ path: '/Letterbox' })).toEqual(['a.txt']));
});

test('a mixed selection says what it leaves out, and then acts on the rest', async () => {
  const { user } = await portal('/Uploads');
  await row('mine.txt');
  await selectAll(user);
  await user.click(await button('Delete'));
  const dialog = await screen.findByRole('dialog', { name: '1 of 2 items will be left out' });
  expect(dialog).toHaveTextContent('theirs.txt');
  await press(user, 'dialog', 'Delete');
  await expectRows(['theirs.txt']);

  await user.click(await button('Open Trash'));
  await row('mine.txt');
  expect(screen.queryByRole('button', { name: 'Empty Trash' })).toBeNull();
});

test("a host's action that `needs` a permission is spared a locked row that is not loaded", async () => {
  const owner = await ownerOf(...Array.from({ length: 102 }, (_, n) => `/${n}.txt`));
  await lock(owner, '/101.txt');
  const run = vi.fn(({ client, selection }) => client.files.bulk({ action: 'trash', selection }));
  const user = show(owner, {
    actions: (all) => [...all, { id: 'shred', label: 'Shred', needs: DELETE, run }],
  });
  await row('0.txt');
  await selectAll(user);
  await user.click(await button('Shred'));
  await screen.findByRole('dialog', { name: '1 of 102 items will be left out' });
  expect(run).not.toHaveBeenCalled();
  await press(user, 'dialog', 'Shred');
  await expectRows(['101.txt']);
  expect(run.mock.calls[0][0].count).toBe(101);
});

test('a locked file is marked, and a key says why it does nothing', async () => {
  const owner = await ownerOf('/a.txt', '/a.txt');
  await lock(owner, '/a.txt');
  const user = show(owner);
  await within(await row('a.txt')).findByRole('img', { name: /^Locked/ });
  const menu = await menuOf(user, 'a.txt');
  expect(menu).toContain('Duplicate');
  expect(menu).not.toMatch(/Rename|Edit|Move|Cut|Delete/);

  await user.click(await row('a.txt'));
  await user.keyboard('{Delete}');
  await screen.findByText('Delete is not possible for "a.txt"');
  await choose(user, 'a.txt', 'Details');
  await button('Download version 1');
  expect(screen.queryByRole('button', { name: /^Make version|^Unlock/ })).toBeNull();
});

test('the Move dialog refuses a folder that is read-only, or would give more rights', async () => {
  const { user } = await portal('/Drafts');
  await choose(user, 'draft.txt', 'Move');
  for (const [folder, isAllowed] of [
    ['From us', false],
    ['Uploads', false],
    ['Letterbox', true],
  ]) {
    await press(user, 'dialog', 'Home');
    await screen.findByText('You have no permission to move this here.');
    await press(user, 'dialog', folder);
    expect((await button('Move here')).disabled).toBe(!isAllowed);
  }
});

test("an upload is offered no new version of another's file", async () => {
  await portal('/Uploads');
  await button('Upload Files');
  fireEvent.drop(await row('theirs.txt'), filesNamed('theirs.txt'));
  expect(await screen.findByRole('dialog')).toHaveTextContent('cannot be replaced');
  expect(screen.queryByRole('button', { name: 'New version' })).toBeNull();
});

test('New version for a batch keeps both where a file is locked', async () => {
  const owner = await ownerOf('/a.txt', '/b.txt');
  await lock(owner, '/a.txt');
  const user = show(owner);
  await button('Upload Files');
  fireEvent.drop(await row('a.txt'), filesNamed('a.txt', 'b.txt'));
  await screen.findByText(/^1 of them is locked/);
  await press(user, 'dialog', 'New version');
  await waitFor(async () =>
    expect((await owner.contents()).sort()).toEqual([
      '/a (2).txt@1',
      '/a.txt@1',
      '/b.txt@1',
      '/b.txt@2',
    ]),
  );
});

test('a picker that publishes dims the private files that the caller may not publish', async () => {
  const owner = await ownerOf('/ours/a.txt', '/ours/b.txt');
  await owner.files.setAccess({ path: '/ours/a.txt', access: 'private' });
  const grants = [{ path: '/ours', permissions: [READ] }];
  provide(owner, <FilePicker publish defaultPath="/ours" onPick={() => {}} />, {
    token: { permissions: [READ, 'files:publish'], grants },
  });
  await expectRows(['a.txt'], '[aria-disabled]');
});
