import { createCdnClient } from '@stowage/api-client';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { FileBrowser } from '../index';
import {
  button,
  choose,
  expectRows,
  hideTab,
  ownerOf,
  press,
  provide,
  row,
  show,
} from '../testing/browser';

async function create(user, name) {
  await user.click(await button('New File'));
  await user.click(await screen.findByLabelText('File Name'));
  await user.paste(name);
}

async function rename(user, from, to) {
  await choose(user, from, 'Rename');
  await user.clear(await screen.findByRole('textbox'));
  await user.paste(to);
}

test('New File asks whether a name without a dot is a folder or a file', async () => {
  const owner = await ownerOf();
  const user = show(owner);

  await create(user, 'assets');
  expect(screen.getByRole('radio', { name: 'Folder' })).toBeChecked();
  await user.keyboard('{Enter}');
  await screen.findByText('Created');
  await create(user, 'Makefile');
  await user.click(screen.getByRole('radio', { name: 'File' }));
  await press(user, 'dialog', 'Create');
  await create(user, '.env.example');
  expect(screen.queryByRole('radio')).toBeNull();
  await user.keyboard('{Enter}');

  await expectRows(['assets', '.env.example', 'Makefile']);
  expect((await owner.contents()).sort()).toEqual(['/.env.example@1', '/Makefile@1', '/assets/']);
});

test('New Folder takes a name with a dot, and stays open when the name is taken', async () => {
  const owner = await ownerOf('/v1/');
  const user = show(owner);

  await user.click(await button('New Folder'));
  await user.type(await screen.findByLabelText('Folder Name'), 'v1{Enter}');
  await screen.findByText('A folder already exists at /v1.');
  await user.type(screen.getByLabelText('Folder Name'), '.2{Enter}');
  await row('v1.2');
  expect(await owner.contents()).toEqual(['/v1/', '/v1.2/']);
});

test('a duplicate keeps a double extension', async () => {
  const user = show(await ownerOf('/backup.tar.gz'));
  await choose(user, 'backup.tar.gz', 'Duplicate');
  await screen.findByText('File duplicated');
  await row('backup (copy).tar.gz');
});

test('Enter renames every version of a stacked row, and Save just one', async () => {
  const owner = await ownerOf('/a.txt', '/a.txt');
  const user = show(owner);

  await choose(user, 'a.txt', 'Rename');
  await screen.findByText('Enter a new name for this file');
  await user.keyboard('b{Enter}');
  await screen.findByText('File renamed');
  expect(await owner.contents()).toEqual(['/b.txt@2', '/b.txt@1']);

  await rename(user, 'b.txt', 'c.txt');
  await press(user, 'dialog', 'Save');
  await row('c.txt');
  expect(await owner.contents()).toEqual(['/b.txt@1', '/c.txt@2']);
});

test.each([
  ['a.txt', 'b.txt', 'File already exists'],
  ['one', 'two', 'Folder with this name already exists'],
  ['a.txt', 'one/a.txt', 'A name cannot contain a slash.'],
])('renaming %s to %s says "%s", and keeps what was typed', async (from, to, message) => {
  const user = show(await ownerOf('/one/', '/two/', '/a.txt', '/b.txt'));
  await rename(user, from, to);
  await user.keyboard('{Enter}');
  await screen.findByText(message);
  expect(screen.getByRole('textbox')).toHaveValue(to);
});

test.each([
  ['灯泡 résumé.pdf', 'RÉSUMÉ'.normalize('NFD')],
  [`Q3 #2 (50% off) it's "<b>".txt`, '50% off'],
])('a file renamed to %s is listed, and found by %s', async (name, search) => {
  const user = show(await ownerOf('/a.txt', '/500 off.txt'));
  await rename(user, 'a.txt', name);
  await user.keyboard('{Enter}');
  await row(name);
  await user.click(await screen.findByRole('searchbox'));
  await user.paste(search);
  await expectRows([name]);
});

test.each([
  [
    'folder',
    'Folder renamed successfully',
    'Folder deleted successfully',
    'Folder restored successfully',
  ],
  ['file', 'File renamed', 'File deleted', 'File restored successfully'],
])('an empty %s is renamed, deleted and restored', async (kind, renamed, deleted, restored) => {
  const owner = await ownerOf();
  await owner.files.create({ path: '/old', kind });
  const user = show(owner);

  await rename(user, 'old', 'new');
  await user.keyboard('{Enter}');
  await screen.findByText(renamed);
  await choose(user, 'new', 'Delete');
  await screen.findByText(deleted);
  await user.click(await button('Open Trash'));
  await choose(user, 'new', 'Restore');
  await screen.findByText(restored);
  expect((await owner.files.get({ path: '/new' })).data).toMatchObject({ kind, size: 0 });
});

test('deleting a search result takes that file with all its versions, and Undo returns them', async () => {
  const owner = await ownerOf('/a/report.txt', '/b/report.txt', '/b/report.txt');
  const user = show(owner);

  await user.type(screen.getByRole('searchbox'), 'b/rep');
  await expectRows(['report.txt']);
  await choose(user, 'report.txt', 'Delete');
  await screen.findByText('No matches');
  expect(await owner.contents({ trash: true })).toEqual(['/b/report.txt@2', '/b/report.txt@1']);

  await user.click(await button('Undo'));
  await row('report.txt');
  expect(await owner.contents({ trash: true })).toEqual([]);
});

test('restoring onto a taken path says so', async () => {
  const owner = await ownerOf('/a.txt');
  await owner.files.trash({ uuid: (await owner.files.get({ path: '/a.txt' })).data.uuid });
  await owner.files.create({ path: '/a.txt' });
  const user = show(owner);

  await user.click(await button('Open Trash'));
  await choose(user, 'a.txt', 'Restore');
  await screen.findByText('File with this name already exists in destination');
});

test('deleting for good and emptying the trash both ask first', async () => {
  const owner = await ownerOf('/a/a.txt', '/b/b.txt');
  await owner.files.trashFolder('/a');
  await owner.files.trashFolder('/b');
  const user = show(owner);
  await user.click(await button('Open Trash'));

  await choose(user, 'a', 'Delete Permanently');
  await press(user, 'dialog', 'Cancel');
  expect(await owner.contents({ trash: true })).toHaveLength(2);
  await choose(user, 'a', 'Delete Permanently');
  await screen.findByText(/will be deleted for good/);
  await press(user, 'dialog', 'Delete Permanently');
  await screen.findByText('Folder permanently deleted');
  expect(await owner.contents({ trash: true })).toEqual(['/b/b.txt@1']);

  await user.click(await button('Empty Trash'));
  await press(user, 'dialog', 'Empty Trash');
  await screen.findByText('The trash is empty');
});

test('deleting a folder that someone else has deleted says so, and drops its row', async () => {
  hideTab();
  const owner = await ownerOf('/docs/a.txt');
  const user = show(owner);
  await row('docs');
  await owner.files.trashFolder('/docs');
  await choose(user, 'docs', 'Delete');
  await screen.findByText('No files found in the folder');
  await expectRows([]);
});

test("a server's fault has its own title", async () => {
  const client = createCdnClient({
    baseUrl: '',
    fetch: async (url, init) =>
      String(url).endsWith('/rename') ? new Response('', { status: 502 }) : fetch(url, init),
  });
  const user = provide(await ownerOf('/a.txt'), <FileBrowser />, { client });
  await rename(user, 'a.txt', 'b.txt');
  await user.keyboard('{Enter}');
  await screen.findByText('Server error please inform us');
});
