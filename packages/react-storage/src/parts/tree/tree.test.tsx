import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, choose, expectRows, ownerOf, show } from '../../testing/browser';

const item = (name) => screen.findByRole('treeitem', { name });
const expectItems = (names) =>
  waitFor(() => expect(screen.getAllByRole('treeitem').map((it) => it.textContent)).toEqual(names));

test('opens on the way to the folder that is shown, and leads to another', async () => {
  const owner = await ownerOf('/a/b/deep/x.txt', '/a/c/y.txt', '/d/hidden/', '/top.txt');
  const user = show(owner, { showTree: true, defaultPath: '/a/b' });
  await expectItems(['Home', 'a', 'b', 'c', 'd']);
  expect(screen.getByRole('treeitem', { selected: true })).toHaveTextContent('b');
  const c = await item('c');
  expect(['level', 'posinset', 'setsize'].map((name) => c.getAttribute(`aria-${name}`))).toEqual([
    '3',
    '2',
    '2',
  ]);

  await user.click(await button('Open Trash'));
  await user.click(c);
  await expectRows(['y.txt']);
  await waitFor(() => expect(c).not.toHaveAttribute('aria-expanded'));
});

test('follows the keys of a tree', async () => {
  const user = show(await ownerOf('/a/b/x.txt', '/Éclair/y.txt'), { showTree: true });
  await expectItems(['Home', 'a', 'Éclair']);
  const tree = screen.getByRole('tree');
  const expectActive = async (name) =>
    expect(tree).toHaveAttribute('aria-activedescendant', (await item(name)).id);
  tree.focus();

  await user.keyboard('{ArrowDown}{ArrowRight}');
  await expectItems(['Home', 'a', 'b', 'Éclair']);
  await user.keyboard('{ArrowRight}');
  await expectActive('b');
  await user.keyboard('{ArrowLeft}{ArrowLeft}');
  await expectItems(['Home', 'a', 'Éclair']);
  await user.keyboard('e{Enter}');
  await expectRows(['y.txt']);
  await user.keyboard('{Home}');
  await expectActive('Home');
});

test('follows a rename', async () => {
  const user = show(await ownerOf('/a/b/'), { showTree: true });
  await user.click((await item('a')).querySelector('.stw-tree-twisty'));
  await expectItems(['Home', 'a', 'b']);
  await choose(user, 'a', 'Rename');
  await user.keyboard('z{Enter}');
  await expectItems(['Home', 'z']);
});
