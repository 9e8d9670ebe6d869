import { createCdnClient, unwrap } from '@stowage/api-client';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { Profiler, useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FileBrowser } from '../index';
import * as Files from '../parts';
import {
  button,
  choose,
  expectRows,
  expectSelected,
  openMenu,
  ownerOf,
  press,
  provide,
  row,
  show,
} from '../testing/browser';

const without =
  (...ids) =>
  (table) =>
    table.filter(({ id }) => !ids.includes(id));
const plus =
  (...items) =>
  (table) => [...table, ...items];
const headers = () =>
  screen
    .getAllByRole('columnheader')
    .map((it) => it.textContent)
    .filter(Boolean);
const checkbox = (name) => screen.findByRole('checkbox', { name });

/** React reports what its boundaries catch. */
function silenceErrors() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
}

test("a host's column stands beside the built-in ones, and takes its own clicks", async () => {
  const onClick = vi.fn();
  const cell = ({ name }) => (
    <button type="button" onClick={onClick}>
      Sign {name}
    </button>
  );
  const columns = (table) => [...without('uuid')(table), { id: 'sign', header: 'Signature', cell }];
  const user = show(await ownerOf('/a.txt'), { columns });
  await user.click(await button('Sign a.txt'));
  expect(headers()).toEqual(['Name', 'Version', 'Modified', 'Size', 'Signature']);
  expect(onClick).toHaveBeenCalledOnce();
  expect(screen.queryByRole('menu')).toBeNull();
  await expectSelected([]);
});

test("ticking a row redraws that row and the selection's bar, and no other part", async () => {
  const drawn = [];
  const cell = ({ name }) => void drawn.push(name);
  const watched = (id, part) => (
    <Profiler id={id} onRender={() => drawn.push(id)}>
      {part}
    </Profiler>
  );
  const user = provide(
    await ownerOf('/a.txt', '/b.txt', '/c.txt'),
    <Files.Root columns={plus({ id: 'probe', header: '', cell })}>
      {watched(
        'others',
        <>
          <Files.Title />
          <Files.Toolbar />
          <Files.Breadcrumb />
          <Files.Search />
          <Files.Details />
        </>,
      )}
      <Files.List selectionBar={false} />
      {watched('bar', <Files.SelectionBar />)}
    </Files.Root>,
  );
  await button('Upload Files');
  await user.click(await checkbox('Select a.txt'));
  await button('Download');

  drawn.length = 0;
  fireEvent.click(screen.getByRole('checkbox', { name: 'Select b.txt' }));
  expect(screen.getByText('2 selected')).toBeVisible();
  expect([...new Set(drawn)]).toEqual(['b.txt', 'bar']);
});

test('removing an action removes every way to it', async () => {
  const owner = await ownerOf('/docs/', '/a.txt');
  const client = createCdnClient({ baseUrl: '', fetch });
  const actions = without('trash', 'move', 'upload', 'toggleVersions');
  const user = provide(owner, <FileBrowser actions={actions} />, { client });
  await button('New File');
  await user.click(await row('a.txt'));
  await button('Download');
  await user.keyboard('{Delete}');
  const dataTransfer = { types: ['Files'], files: [new File(['x'], 'b.txt')] };
  fireEvent.drop(screen.getByRole('grid'), { dataTransfer });
  fireEvent.paste(screen.getByRole('grid'), { clipboardData: dataTransfer });

  expect(await row('a.txt')).toHaveAttribute('draggable', 'false');
  expect(screen.queryByRole('button', { name: /^(Delete|Move|Upload|Unstack)/ })).toBeNull();
  const labels = (await openMenu(user, 'a.txt')).map((item) => item.textContent);
  expect(labels.filter((label) => /Delete|Move|Duplicate/.test(label))).toEqual(['Duplicate']);
  await user.click(screen.getByRole('menuitem', { name: 'Duplicate' }));
  await row('a (copy).txt');
  expect((await owner.contents()).sort()).toEqual(['/a (copy).txt@1', '/a.txt@1', '/docs/']);
});

test("a host's action is in the menu and the bar, has its key, and can ask, change and undo", async () => {
  const owner = await ownerOf('/sent/', '/a.txt', '/b.txt');
  async function run({ client: { files }, selection, count, confirm, offerUndo }) {
    if (!(await confirm(`Send ${count}?`))) return;
    const { undoId } = await unwrap(
      files.bulk({ action: 'move', selection, destination: '/sent' }),
    );
    offerUndo({ title: 'Sent', undo: () => files.undo(undoId) });
  }
  const user = show(owner, { actions: plus({ id: 'send', label: 'Send', keys: 'Mod+E', run }) });

  await choose(user, 'a.txt', 'Send');
  await screen.findByRole('dialog', { name: 'Send 1?' });
  await press(user, 'dialog', 'Cancel');
  await user.click(await checkbox('Select a.txt'));
  await user.click(await checkbox('Select b.txt'));
  await button('Send');
  await user.keyboard('{Control>}e{/Control}');
  await screen.findByRole('dialog', { name: 'Send 2?' });
  await press(user, 'dialog', 'Send');
  await expectRows(['sent']);

  screen.getByRole('grid').focus();
  await user.keyboard('{Control>}z{/Control}');
  await expectRows(['sent', 'a.txt', 'b.txt']);
});

test("an action's own dialog gives it a result, and the list follows what it then changes", async () => {
  async function run({ openDialog, client, folder }) {
    const name = await openDialog(({ close }) => (
      <Files.Dialog
        title="Start a year"
        submitLabel="Start"
        onSubmit={() => close('2027')}
        onClose={close}
      />
    ));
    await client.files.create({ path: `${folder}/${name}`, kind: 'folder' });
  }
  const user = show(await ownerOf(), {
    actions: plus({ id: 'year', label: 'New year', in: ['background'], run }),
  });
  await screen.findByText('This folder is empty');
  await user.pointer({ keys: '[MouseRight]', target: screen.getByText('This folder is empty') });
  await user.click(await screen.findByRole('menuitem', { name: 'New year' }));
  await press(user, 'dialog', 'Start');
  await expectRows(['2027']);
});

test('a cell, a section, a `when`, a `run` or a dialog that throws breaks only itself', async () => {
  silenceErrors();
  const fail = (what) => () => {
    throw new Error(`Broken ${what}`);
  };
  const user = show(await ownerOf('/a.txt', '/b.txt'), {
    columns: plus({
      id: 'x',
      header: 'X',
      cell: ({ name }) => (name === 'a.txt' ? fail('cell')() : 'fine'),
    }),
    details: plus({ id: 'x', title: 'X', content: fail('section') }),
    actions: plus(
      { id: 'when', label: 'Hidden', when: fail('when'), run() {} },
      { id: 'run', label: 'Run', run: async () => fail('run')() },
      { id: 'dialog', label: 'Ask', run: ({ openDialog }) => openDialog(fail('dialog')) },
    ),
  });
  expect(
    within(await row('a.txt')).getByRole('img', { name: 'This could not be shown' }),
  ).toBeVisible();
  expect(await row('b.txt')).toHaveTextContent('fine');

  await choose(user, 'b.txt', 'Run');
  await screen.findByText('Broken run');
  await choose(user, 'b.txt', 'Ask');
  await screen.findByText('Broken dialog');
  expect((await openMenu(user, 'b.txt')).map((item) => item.textContent)).not.toContain('Hidden');
  await user.click(screen.getByRole('menuitem', { name: 'Details' }));
  const panel = within(await screen.findByRole('complementary'));
  expect(panel.getByRole('img', { name: 'This could not be shown' })).toBeVisible();
  await panel.findByText('Version history');
});

test.each([
  [{ id: 'rename', label: 'Mine', run() {} }, 'actions have the id "rename"'],
  [
    { id: 'mine', label: 'Mine', keys: ['cmd+z'], run() {} },
    'actions "undo" and "mine" both have the key cmd+z',
  ],
])('%o is a clear error', async (action, message) => {
  silenceErrors();
  show(await ownerOf(), { actions: plus(action) });
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});

function Summary() {
  const { count, total, navigate } = Files.useFileBrowser(({ count, total, navigate }) => ({
    count,
    total,
    navigate,
  }));
  return (
    <button type="button" onClick={() => navigate('/')}>
      {count} of {total}
    </button>
  );
}

test("parts stand in a host's layout, which reads and changes the state", async () => {
  const user = provide(
    await ownerOf('/contracts/a.txt', '/contracts/b.txt'),
    <Files.Root
      defaultPath="/contracts"
      details={without('links', 'access')}
      icons={{ text: <i>TXT</i> }}
    >
      <header>
        <Summary />
        <Files.Action id="download">Save</Files.Action>
      </header>
      <Files.List />
      <Files.Details>{({ name }) => <p>Notes on {name}</p>}</Files.Details>
    </Files.Root>,
  );
  expect(await row('a.txt')).toHaveTextContent('TXT');
  expect(screen.queryByRole('button', { name: 'Save' })).toBeNull();
  await user.dblClick(await row('a.txt'));
  await screen.findByText('Notes on a.txt');
  await screen.findByText('Version history');
  expect(screen.queryByText('Access')).toBeNull();
  await button('Save');
  await user.click(await button('1 of 2'));
  await expectRows(['contracts']);
});

test('the user hides, shows and resizes columns, and the host can keep that', async () => {
  const onColumnLayoutChange = vi.fn();
  const user = show(await ownerOf('/a.txt'), {
    onColumnLayoutChange,
    token: { subject: 'client-7' },
  });
  await row('a.txt');
  await user.click(await button('Columns'));
  await user.click(await checkbox('UUID'));
  await user.click(await checkbox('Author'));
  fireEvent.change(screen.getByRole('slider', { name: 'Width of Size' }), {
    target: { value: 200 },
  });
  await press(user, 'dialog', 'Done');

  expect(headers()).toEqual(['Name', 'Version', 'Author', 'Modified', 'Size']);
  expect(screen.getByRole('columnheader', { name: 'Size' })).toHaveStyle({ width: '200px' });
  expect(onColumnLayoutChange).toHaveBeenLastCalledWith({
    uuid: { hidden: true },
    author: { hidden: false },
    size: { width: 200 },
  });
});

test('? lists the keys of the table', async () => {
  const actions = (table) => [
    ...without('rename')(table),
    { id: 'x', label: 'Sign', keys: 'Mod+Shift+S', run() {} },
  ];
  const user = show(await ownerOf('/a.txt'), { actions });
  await user.click(await row('a.txt'));
  await user.keyboard('?');
  const dialog = await screen.findByRole('dialog', { name: 'Keyboard shortcuts' });
  expect(dialog).toHaveTextContent('SignCtrl Shift S');
  expect(dialog).not.toHaveTextContent('Rename');
});

test('`onConflict` answers for the user', async () => {
  const owner = await ownerOf('/a.txt');
  // jsdom's XMLHttpRequest can't send Node's forms.
  const client = createCdnClient({ baseUrl: '', fetch });
  provide(owner, <FileBrowser onConflict="keep-both" />, { client });
  await button('Upload Files');
  fireEvent.drop(await row('a.txt'), {
    dataTransfer: { types: ['Files'], files: [new File(['x'], 'a.txt')] },
  });
  await waitFor(async () =>
    expect((await owner.contents()).sort()).toEqual(['/a (2).txt@1', '/a.txt@1']),
  );
});

test("a cell's own data-index does not turn the menu to another row", async () => {
  const cell = ({ name }) => <span data-index={0}>Star of {name}</span>;
  const columns = plus({ id: 'stars', header: 'Stars', cell });
  const user = show(await ownerOf('/a.txt', '/b.txt'), { columns });
  await user.pointer({ keys: '[MouseRight]', target: await screen.findByText('Star of b.txt') });
  expect(await screen.findByRole('menu')).toHaveAccessibleName('Actions for b.txt');
});

function SearchingHost() {
  const [search, setSearch] = useState('');
  return <FileBrowser search={search} onSearchChange={setSearch} />;
}

test('a controlled search keeps the caret where it is', async () => {
  const user = provide(await ownerOf('/a.txt'), <SearchingHost />);
  await user.type(await screen.findByRole('searchbox'), 'ad{ArrowLeft}bc');
  expect(screen.getByRole('searchbox')).toHaveValue('abcd');
});

function LoadingHost() {
  const [data, setData] = useState(undefined);
  return (
    <>
      <FileBrowser columns={plus({ id: 'late', header: 'Late', cell: () => data.text })} />
      <input aria-label="Load" type="button" onClick={() => setData({ text: 'Arrived' })} />
    </>
  );
}

test('a cell that has thrown is drawn again with the next columns', async () => {
  silenceErrors();
  const user = provide(await ownerOf('/a.txt'), <LoadingHost />);
  await row('a.txt');
  await user.click(await button('Load'));
  expect(await row('a.txt')).toHaveTextContent('Arrived');
});

test("a host's undo runs once, though both the key and the toast ask", async () => {
  const undo = vi.fn();
  const run = ({ offerUndo }) => offerUndo({ title: 'Signed', undo });
  const user = show(await ownerOf('/a.txt'), { actions: plus({ id: 'sign', label: 'Sign', run }) });
  await choose(user, 'a.txt', 'Sign');
  const offer = await button('Undo');
  screen.getByRole('grid').focus();
  await user.keyboard('{Control>}z{/Control}');
  await user.click(offer);
  expect(undo).toHaveBeenCalledOnce();
});

test('the list is fetched after an action that refreshed it and then wrote', async () => {
  const owner = await ownerOf('/a.txt');
  async function run({ refresh, client }) {
    refresh();
    await client.files.list();
    await owner.upload('/b.txt');
  }
  const user = show(owner, { actions: plus({ id: 'add', label: 'Add', run }) });
  await choose(user, 'a.txt', 'Add');
  await expectRows(['a.txt', 'b.txt']);
});

test('without New Folder, New File makes no folder', async () => {
  const owner = await ownerOf();
  const user = show(owner, { actions: without('createFolder') });
  await user.click(await button('New File'));
  await user.type(await screen.findByLabelText('File Name'), 'a/notes');
  expect(await button('Create')).toBeDisabled();
  await user.keyboard('{Home}{Delete}{Delete}{Enter}');
  await expect.poll(() => owner.contents()).toEqual(['/notes@1']);
});
