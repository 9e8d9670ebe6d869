import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, choose, expectRows, ownerOf, press, row, show } from '../testing/browser';

test('the Move dialog moves every version into a chosen folder, and Undo moves them back', async () => {
  const owner = await ownerOf('/docs/2026/', '/a.txt', '/a.txt');
  const user = show(owner);

  await choose(user, 'a.txt', 'Move');
  expect(await button('Move here')).toBeDisabled();
  await press(user, 'dialog', 'docs');
  await press(user, 'dialog', '2026');
  await press(user, 'dialog', 'Move here');
  await screen.findByText('Moved "a.txt" to 2026');
  await expectRows(['docs']);
  expect(await owner.contents()).toEqual(['/docs/2026/a.txt@2', '/docs/2026/a.txt@1']);

  await user.click(await button('Undo'));
  await row('a.txt');
});

test('a folder is not offered as its own destination', async () => {
  const user = show(await ownerOf('/one/', '/two/'));
  await choose(user, 'one', 'Move');
  expect(await button('one')).toBeDisabled();
  expect(await button('two')).toBeEnabled();
});

test('asks before a move makes a private file public', async () => {
  const owner = await ownerOf('/secret/a.txt');
  await owner.files.setAccess({ path: '/secret', access: 'private' });
  const user = show(owner, { defaultPath: '/secret' });

  await choose(user, 'a.txt', 'Move');
  await press(user, 'dialog', 'Home');
  await press(user, 'dialog', 'Move here');
  await screen.findByRole('dialog', { name: 'Make private files public?' });
  expect(await owner.contents()).toEqual(['/secret/a.txt@1']);

  await press(user, 'dialog', 'Move and make public');
  await expectRows([]);
  expect((await owner.files.get({ path: '/a.txt' })).data.private).toBe(false);
});

async function moveIntoSecret() {
  const owner = await ownerOf('/secret/', '/a.txt', '/b.txt');
  await owner.files.setAccess({ path: '/secret', access: 'private' });
  const user = show(owner);
  await choose(user, 'a.txt', 'Move');
  await press(user, 'dialog', /^secret/);
  await press(user, 'dialog', 'Move here');
  await expectRows(['secret', 'b.txt']);
  async function pressUndo() {
    screen.getByRole('grid').focus();
    await user.keyboard('{Control>}z{/Control}');
  }
  return { owner, user, pressUndo };
}

test('Ctrl+Z asks before it publishes, and says what it took back', async () => {
  const { owner, user, pressUndo } = await moveIntoSecret();
  await pressUndo();
  await screen.findByRole('dialog', { name: 'Make private files public?' });
  expect(await owner.contents()).toEqual(['/b.txt@1', '/secret/a.txt@1']);

  await press(user, 'dialog', 'Undo and make public');
  await screen.findByText('Moved "a.txt" back');
  await expectRows(['secret', 'a.txt', 'b.txt']);
});

test('Ctrl+Z takes nothing back once another action has followed', async () => {
  const { owner, user, pressUndo } = await moveIntoSecret();
  await choose(user, 'b.txt', 'Rename');
  await user.keyboard('c{Enter}');
  await expectRows(['secret', 'c.txt']);
  await pressUndo();

  await choose(user, 'c.txt', 'Duplicate');
  await screen.findByText('File duplicated');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(await owner.contents()).toContain('/secret/a.txt@1');
});

test('a move onto a taken name asks, as a paste does', async () => {
  const owner = await ownerOf('/docs/a.txt', '/a.txt');
  const user = show(owner);
  await choose(user, 'a.txt', 'Move');
  await press(user, 'dialog', 'docs');
  await press(user, 'dialog', 'Move here');
  await user.click(await button('Keep both'));
  await expectRows(['docs']);
  expect(await owner.names({ path: '/docs' })).toHaveLength(2);
});
