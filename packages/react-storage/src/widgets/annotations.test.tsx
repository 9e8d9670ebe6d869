import { unwrap } from '@stowage/api-client';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { button, choose, expectRows, ownerOf, press, row, show } from '../testing/browser';

async function annotate({ files }, path, annotation) {
  const { id } = await unwrap(files.get({ path }));
  await unwrap(files.annotate({ id, ...annotation }));
}

const tagsOf = async ({ files }, path) => (await unwrap(files.get({ path }))).tags;

test('Details shows metadata and edits tags, and a tag leads to all that have it', async () => {
  const owner = await ownerOf('/a.txt', '/b.txt', '/docs/c.txt');
  await annotate(owner, '/a.txt', { tags: ['old'], metadata: { order: 1042, paid: false } });
  await annotate(owner, '/docs/c.txt', { tags: ['Signed'] });
  const onFiltersChange = vi.fn();
  const user = show(owner, { onFiltersChange });
  await user.dblClick(await row('a.txt'));
  expect((await screen.findByText('order')).closest('dl')).toHaveTextContent('order1042paidfalse');

  await user.click(await screen.findByLabelText('Add a tag'));
  await user.paste(' signed, 2026,');
  // As Enter does in a browser. user-event overlooks a form that lies elsewhere in the page.
  fireEvent.submit(document.activeElement.form);
  await user.click(screen.getByLabelText('Remove old'));
  await waitFor(async () => expect(await tagsOf(owner, '/a.txt')).toEqual(['signed', '2026']));

  await user.click(await screen.findByText('signed'));
  await expectRows(['a.txt', 'c.txt']);
  expect(await row('c.txt')).toHaveTextContent('/docs');
  await user.click(await screen.findByText('Clear filters'));
  await expectRows(['docs', 'a.txt', 'b.txt']);
  expect(onFiltersChange.mock.calls).toEqual([[{ tag: ['signed'] }], [{}]]);
});

test("a selection's tags are added and removed together, and the others stay", async () => {
  const owner = await ownerOf('/a.txt', '/b.txt');
  await annotate(owner, '/a.txt', { tags: ['Draft', 'mine'] });
  await annotate(owner, '/b.txt', { tags: ['draft'] });
  const user = show(owner);
  await row('a.txt');
  await user.click(screen.getByLabelText('Select all'));
  await user.click(await screen.findByText('Tags'));
  await screen.findByText('mine (1 of 2)');
  await user.click(screen.getByLabelText('Remove Draft'));
  await user.type(screen.getByLabelText('Add tags'), 'final{Enter}');
  await screen.findByText('Changed the tags of 2 items');
  expect(await tagsOf(owner, '/a.txt')).toEqual(['mine', 'final']);
  expect(await tagsOf(owner, '/b.txt')).toEqual(['final']);
});

test('a filter by type looks below the folder', async () => {
  const user = show(await ownerOf('/a.txt', '/docs/b.pdf'));
  await user.click(await screen.findByLabelText('Filter'));
  await user.selectOptions(await screen.findByLabelText('Type'), 'PDFs');
  await expectRows(['b.pdf']);
  await user.selectOptions(screen.getByLabelText('Status'), 'Rejected');
  await screen.findByText('No matches');
});

test("a folder's label stands for its name in rows, the tree, crumbs, Move and toasts", async () => {
  const owner = await ownerOf('/7/2026/a.txt');
  await annotate(owner, '/7', { label: 'Acme Ltd' });
  const user = show(owner, { showTree: true, defaultPath: '/7/2026' });
  await within(screen.getByLabelText('Folder path')).findByText('Acme Ltd');
  await within(await screen.findByLabelText('Folders')).findByText('Acme Ltd');

  await choose(user, 'a.txt', 'Move');
  await press(user, 'dialog', 'Acme Ltd');
  await press(user, 'dialog', 'Move here');
  await screen.findByText('Moved "a.txt" to Acme Ltd');

  await user.click(await button('Home'));
  await expectRows(['Acme Ltd']);
  await user.type(screen.getByLabelText('Search files...'), 'a.t');
  expect(await row('a.txt')).toHaveTextContent('/Acme Ltd');
});
