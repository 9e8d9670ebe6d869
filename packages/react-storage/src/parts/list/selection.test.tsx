import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import {
  button,
  choose,
  clickWith,
  expectRows,
  expectSelected,
  ownerOf,
  row,
  show,
} from '../../testing/browser';

const FILES = ['/docs/', '/a.txt', '/b.txt', '/c.txt', '/d.txt'];
const checkbox = (name) => screen.findByRole('checkbox', { name });

test('selects by click, Shift, Ctrl and checkbox', async () => {
  const user = show(await ownerOf(...FILES));
  await user.click(await row('a.txt'));
  await clickWith(user, 'Shift', 'c.txt');
  await expectSelected(['a.txt', 'b.txt', 'c.txt']);
  await clickWith(user, 'Control', 'b.txt');
  await user.click(await checkbox('Select docs'));
  await expectSelected(['docs', 'a.txt', 'c.txt']);
  expect(await checkbox('Select all')).toBePartiallyChecked();
  await user.click(await row('d.txt'));
  await expectSelected(['d.txt']);
});

test('deletes and restores several rows at once', async () => {
  const owner = await ownerOf(...FILES);
  const user = show(owner);
  await row('docs');
  await user.click(await checkbox('Select all'));
  await user.click(await checkbox('Select d.txt'));
  await user.click(await button('Delete'));
  await screen.findByText('4 items deleted');
  await expectRows(['d.txt']);

  await user.click(await button('Open Trash'));
  await user.click(await row('a.txt'));
  await clickWith(user, 'Shift', 'b.txt');
  await choose(user, 'b.txt', 'Restore');
  await screen.findByText('2 items restored');
  await expectRows(['docs', 'c.txt']);
});

test('the menu of a row outside the selection acts on that row alone', async () => {
  const user = show(await ownerOf(...FILES));
  await user.click(await row('a.txt'));
  await clickWith(user, 'Shift', 'b.txt');
  await choose(user, 'd.txt', 'Delete');
  await expectRows(['docs', 'a.txt', 'b.txt', 'c.txt']);
});

test('tells the host of the selection, and drops it in another folder', async () => {
  const onSelectionChange = vi.fn();
  const user = show(await ownerOf(...FILES), { onSelectionChange });
  await user.click(await row('a.txt'));
  const [selection, [entry]] = onSelectionChange.mock.lastCall;
  expect(entry.path).toBe('/a.txt');
  expect(selection).toEqual({ uuids: [entry.uuid], all: true });

  await user.click(await row('docs'));
  expect(onSelectionChange.mock.lastCall).toMatchObject([{ uuids: [] }, []]);
});

test('a controlled selection changes only through the host', async () => {
  const owner = await ownerOf(...FILES);
  const { data: file } = await owner.files.get({ path: '/b.txt' });
  const user = show(owner, { selection: { uuids: [file.uuid] } });
  await user.click(await row('a.txt'));
  await expectSelected(['b.txt']);
});
