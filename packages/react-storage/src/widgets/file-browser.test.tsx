import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useFiles } from '../index';
import {
  button,
  choose,
  expectRows,
  openMenu,
  ownerOf,
  provide,
  row,
  show,
} from '../testing/browser';

const labels = (items) => items.map((item) => item.textContent);

test('enters a folder, and goes back by the breadcrumb', async () => {
  const owner = await ownerOf();
  await owner.files.saveAsNew({ path: '/docs/<b>.txt', content: 'x'.repeat(1536) });
  const onPathChange = vi.fn();
  const user = show(owner, { onPathChange });

  expect(await row('docs')).toHaveTextContent('1.5 KB');
  await user.click(await row('docs'));
  expect(await row('<b>.txt')).toHaveTextContent('v1');
  await user.click(await button('Home'));
  await row('docs');
  expect(onPathChange.mock.calls).toEqual([['/docs'], ['/']]);
});

test('search shows the folder of each match, or says that there is none', async () => {
  const owner = await ownerOf();
  await owner.files.create({ path: '/a/b/Report.txt' });
  const user = show(owner);

  await user.type(screen.getByRole('searchbox'), 'report');
  expect(await row('Report.txt')).toHaveTextContent('/a/b');
  await user.type(screen.getByRole('searchbox'), 's');
  expect(await screen.findByText('No matches')).toBeVisible();
});

test("copies a file's uuid from its menu", async () => {
  const owner = await ownerOf();
  const { data: file } = await owner.files.create({ path: '/a.txt' });
  const user = show(owner);

  await user.click(await button('Actions for a.txt'));
  await user.click(await screen.findByRole('menuitem', { name: 'Copy uuid' }));
  await waitFor(async () => expect(await navigator.clipboard.readText()).toBe(file.uuid));
});

test('says so to a token that may not read', async () => {
  show(await ownerOf(), { token: { permissions: ['analytics:read'] } });
  expect(await screen.findByRole('alert')).toHaveTextContent('"files:read" permission');
});

test('offers uploads alone to a token that may only write', async () => {
  show(await ownerOf(), { token: { permissions: ['files:write'] } });
  expect(await screen.findByText('This folder only takes uploads')).toBeVisible();
  expect(await button('Upload Files')).toBeVisible();
});

test.each(['/', '/gone'])('asks once for the first page of %s', async (defaultPath) => {
  const owner = await ownerOf();
  const sent = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => sent.mockRestore());
  show(owner, { defaultPath });
  await screen.findByText(/This folder is empty|Go to Home/);
  // It is drawn with the last parts to load.
  await expect.poll(() => document.querySelector('.stw-resizer')).not.toBeNull();
  const answered = await Promise.allSettled(sent.mock.results.map(({ value }) => value));
  expect(answered.filter(({ value }) => value?.url.includes('/storage/list'))).toHaveLength(1);
});

test('leads home from a folder that is gone', async () => {
  const user = show(await ownerOf(), { defaultPath: '/gone' });
  await user.click(await button('Go to Home'));
  expect(await screen.findByText('This folder is empty')).toBeVisible();
});

test('stacks versions at first, and never on opening the trash', async () => {
  const user = show(await ownerOf('/a.txt', '/a.txt'));
  await expectRows(['a.txt']);
  await user.click(await button('Unstack Versions'));
  await expectRows(['a.txt', 'a.txt']);
  expect(await row('a.txt')).toHaveTextContent('v2');

  await user.click(await button('Stack Versions'));
  await user.click(await button('Open Trash'));
  await screen.findByText('The trash is empty');
  await button('Stack Versions');
  expect(await button('Empty Trash')).toBeDisabled();
  await user.click(await button('Close Trash'));
  await expectRows(['a.txt']);
});

test('sorts by a column each way, with folders first', async () => {
  const owner = await ownerOf('/z/', '/img10.txt');
  await owner.files.saveAsNew({ path: '/img2.txt', content: 'x' });
  const user = show(owner);
  await expectRows(['z', 'img2.txt', 'img10.txt']);
  await user.click(await button('Size'));
  await expectRows(['z', 'img10.txt', 'img2.txt']);
  await user.click(await button('Size'));
  await expectRows(['z', 'img2.txt', 'img10.txt']);
  expect(screen.getByRole('columnheader', { name: 'Size' })).toHaveAttribute(
    'aria-sort',
    'ascending',
  );
});

test.each([
  ['a token that may only read', { token: { permissions: ['files:read'] } }],
  ['a read-only widget', { readOnly: true }],
])('%s has no control that changes anything', async (_, props) => {
  const owner = await ownerOf('/a.txt');
  const user = show(owner, props);
  await user.click(await row('a.txt'));
  await user.keyboard('{Delete}{F2}');

  expect(screen.queryByRole('button', { name: /Upload|New|Trash|Move|Delete/ })).toBeNull();
  expect(labels(await openMenu(user, 'a.txt'))).toEqual([
    'Preview',
    'Details',
    'View',
    'Download',
    'Copy URL',
    'Copy uuid',
  ]);
  expect(await owner.contents()).toEqual(['/a.txt@1']);
});

test('a token that may not purge can only restore from the trash', async () => {
  const owner = await ownerOf('/docs/a.txt');
  await owner.files.trashFolder('/docs');
  const user = show(owner, { token: { permissions: ['files:read', 'files:delete'] } });
  await user.click(await button('Open Trash'));
  await row('docs');
  expect(screen.queryByRole('button', { name: 'Empty Trash' })).toBeNull();
  expect(labels(await openMenu(user, 'docs'))).toEqual(['Open', 'Restore']);
});

test("runs the host's menu actions, and tells it what the user does", async () => {
  const [share, onOpen, onAction] = [vi.fn(), vi.fn(), vi.fn()];
  const menuActions = (entry) => [{ label: 'Share', onSelect: () => share(entry.path) }];
  const owner = await ownerOf('/a.txt');
  const user = show(owner, { menuActions, onOpen, onAction });

  await choose(user, 'a.txt', 'Share');
  await waitFor(() => expect(share).toHaveBeenCalledWith('/a.txt'));
  await user.dblClick(await row('a.txt'));
  expect(onOpen.mock.calls).toMatchObject([[{ path: '/a.txt' }]]);

  await choose(user, 'a.txt', 'Duplicate');
  await row('a (copy).txt');
  const { data: copy } = await owner.files.get({ path: '/a (copy).txt' });
  expect(onAction.mock.calls).toEqual([
    [{ action: 'duplicate', selection: { uuids: [copy.uuid] } }],
  ]);
});

function Names() {
  const { entries, total, hasMore, loadMore } = useFiles({ path: '/docs', limit: 2 });
  return (
    <button type="button" disabled={!hasMore} onClick={loadMore}>
      {entries.map(({ name }) => name).join()} of {total}
    </button>
  );
}

test('useFiles gives a listing page by page', async () => {
  const user = provide(await ownerOf('/docs/a', '/docs/b', '/docs/c'), <Names />);
  await user.click(await button('a,b of 3'));
  expect(await button('a,b,c of 3')).toBeDisabled();
});
