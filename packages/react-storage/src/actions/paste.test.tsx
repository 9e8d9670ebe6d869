import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { choose, expectRows, openMenu, ownerOf, press, row, show } from '../testing/browser';

async function pressKeys(user, ...letters) {
  screen.getByRole('grid').focus();
  for (const letter of letters) await user.keyboard(`{Control>}${letter}{/Control}`);
}

test('Cut marks a row, Paste on a folder moves it there, and Ctrl+Z moves it back', async () => {
  const owner = await ownerOf('/docs/', '/a.txt');
  const user = show(owner);
  await choose(user, 'a.txt', 'Cut');
  expect(await row('a.txt')).toHaveAttribute('data-cut');

  await choose(user, 'docs', 'Paste');
  await expectRows(['docs']);
  expect(await owner.contents()).toEqual(['/docs/a.txt@1']);
  await pressKeys(user, 'z');
  expect(await row('a.txt')).not.toHaveAttribute('data-cut');
});

test('the keys copy a selection beside itself, and the host is told', async () => {
  const onAction = vi.fn();
  const user = show(await ownerOf('/docs/b.txt', '/a.txt'), { onAction });
  await row('a.txt');
  await pressKeys(user, 'a', 'c', 'v');
  await expectRows(['docs', 'docs (copy)', 'a (copy).txt', 'a.txt']);
  expect(onAction.mock.calls.map(([{ action }]) => action)).toEqual(['copy']);
});

test('each taken name is asked about, until one answer is for all', async () => {
  const names = ['a', 'b', 'c', 'd'].flatMap((name) => [`/${name}.txt`, `/to/${name}.txt`]);
  const owner = await ownerOf(...names, '/free.txt');
  const user = show(owner);
  await row('a.txt');
  await pressKeys(user, 'a');
  await user.click(screen.getByRole('checkbox', { name: 'Select to' }));
  await pressKeys(user, 'x');
  await user.click(await row('to'));
  await expectRows(['a.txt', 'b.txt', 'c.txt', 'd.txt']);
  await pressKeys(user, 'v');

  await screen.findByRole('dialog', { name: '"a.txt" already exists here' });
  await press(user, 'dialog', 'Skip');
  await screen.findByRole('dialog', { name: '"b.txt" already exists here' });
  await press(user, 'dialog', 'Keep both');
  await user.click(await screen.findByRole('checkbox', { name: 'Do this for all 2 items' }));
  await press(user, 'dialog', 'Replace');

  const replaced = ['c.txt@2', 'c.txt@1', 'd.txt@2', 'd.txt@1'];
  const there = ['a.txt@1', 'b (2).txt@1', 'b.txt@1', ...replaced, 'free.txt@1'];
  await expect
    .poll(async () => (await owner.contents()).sort())
    .toEqual(['/a.txt@1', ...there.map((name) => `/to/${name}`)].sort());
});

test('the question is about the name that a row has now, and a locked file gets its own', async () => {
  const owner = await ownerOf('/a.txt', '/c.txt', '/to/a.txt', '/to/b.txt', '/to/c.txt');
  const entryAt = async (path) => (await owner.files.get({ path })).data;
  await owner.files.lock({ id: (await entryAt('/to/c.txt')).id, locked: true });
  const user = show(owner);
  for (const name of ['a.txt', 'c.txt'])
    await user.click(await screen.findByRole('checkbox', { name: `Select ${name}` }));
  await pressKeys(user, 'c');
  await owner.files.rename({ uuid: (await entryAt('/a.txt')).uuid, name: 'b.txt' });
  await choose(user, 'to', 'Paste');

  await screen.findByRole('dialog', { name: '"b.txt" already exists here' });
  await user.click(screen.getByRole('checkbox', { name: 'Do this for all 2 items' }));
  await press(user, 'dialog', 'Replace');
  await screen.findByRole('dialog', { name: '"c.txt" already exists here' });
  await press(user, 'dialog', 'Skip');
  await expect
    .poll(() => owner.contents({ path: '/to' }))
    .toEqual(['/to/a.txt@1', '/to/b.txt@2', '/to/b.txt@1', '/to/c.txt@1']);
});

test('a host that takes Move away takes Cut with it', async () => {
  const actions = (table) => table.filter(({ id }) => id !== 'move');
  const user = show(await ownerOf('/a.txt'), { actions });
  await openMenu(user, 'a.txt');
  await screen.findByRole('menuitem', { name: 'Copy' });
  expect(screen.queryByRole('menuitem', { name: 'Cut' })).toBeNull();
});
