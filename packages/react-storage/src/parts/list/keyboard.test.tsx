import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { expectRows, expectSelected, ownerOf, row, show } from '../../testing/browser';

async function focusGrid(...paths) {
  const user = show(await ownerOf(...paths));
  await screen.findByRole('button', { name: 'Upload Files' });
  await row(paths[0].split('/')[1]);
  screen.getByRole('grid').focus();
  return user;
}

test('arrows move and select, Shift extends, Ctrl and Space pick, and Escape clears', async () => {
  const user = await focusGrid('/a', '/b', '/c', '/d');
  await user.keyboard('{ArrowDown}{Shift>}{ArrowDown}{/Shift}');
  await expectSelected(['a', 'b']);
  await user.keyboard('{Control>}{End}{/Control} ');
  await expectSelected(['a', 'b', 'd']);
  expect(screen.getByRole('grid')).toHaveAttribute('aria-activedescendant', (await row('d')).id);
  await user.keyboard('{Control>}a{/Control}');
  await expectSelected(['a', 'b', 'c', 'd']);
  await user.keyboard('{Escape}');
  await expectSelected([]);
});

test('Enter goes into a folder and Backspace out, even of an empty one', async () => {
  const user = await focusGrid('/empty/');
  await user.keyboard('{Home}{Enter}');
  await screen.findByText('This folder is empty');
  await user.keyboard('{Backspace}');
  await expectRows(['empty']);
});

test('typing goes to a name, and a repeated letter to the next', async () => {
  const user = await focusGrid('/apple', '/Éclair', '/egg');
  await user.keyboard('e');
  await expectSelected(['Éclair']);
  await user.keyboard('e');
  await expectSelected(['egg']);
});

test('F2 renames, Delete deletes, and Ctrl+Z undoes that', async () => {
  const user = await focusGrid('/a.txt');
  await user.keyboard('{Home}{F2}');
  await screen.findByRole('dialog');
  await user.keyboard('b{Enter}');
  await row('b.txt');
  await waitFor(() => expect(screen.getByRole('grid')).toHaveFocus());
  await user.keyboard('{Delete}');
  await screen.findByText('File deleted');
  await expectRows([]);
  await user.keyboard('{Control>}z{/Control}');
  await expectRows(['b.txt']);
});

test.each(['{ContextMenu}', '{Shift>}{F10}{/Shift}'])('%s opens the menu', async (keys) => {
  const user = await focusGrid('/a.txt');
  await user.keyboard(`{Home}${keys}`);
  expect(await screen.findByRole('menu', { name: 'Actions for a.txt' })).toBeVisible();
});

test('Enter shows the details, which follow the selection until Escape', async () => {
  const user = await focusGrid('/a.bin', '/b.bin');
  await user.keyboard('{Home}{Enter}');
  await screen.findByRole('heading', { name: 'a.bin' });
  await user.keyboard('{ArrowDown}');
  await screen.findByRole('heading', { name: 'b.bin' });

  screen.getByRole('button', { name: 'Close' }).focus();
  await user.keyboard('{Escape}');
  expect(screen.queryByRole('complementary')).toBeNull();
  expect(screen.getByRole('grid')).toHaveFocus();
});
