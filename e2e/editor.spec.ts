import { expect } from '@playwright/test';
import { workspaceOwner } from '../testing/people';
import { expectAccessible, openAs, test } from './fixtures';
import { STORAGE, startPartnerSite } from './partner-site';

async function edit(page, name) {
  await page.getByRole('row', { name }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await expect(page.getByRole('dialog', { name: `Edit file ${name}` })).toBeVisible();
}

async function editText(page, name) {
  await edit(page, name);
  await expect(page.getByRole('textbox', { name: `Contents of ${name}` })).toBeFocused();
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const lines = (page) => page.locator('.view-lines');

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function stored({ files }, path) {
  const { data: entry } = await files.get({ path });
  return Buffer.from((await files.read(entry.uuid)).data.bytes).toString();
}

test('text from Windows differs only in what was edited', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/notes.txt', '\uFEFFone\r\ntwö\nthree\r\nfour\rfive');
  await openAs(page, server, owner);
  await editText(page, 'notes.txt');

  // The second line is deleted and brought back, with its own ending.
  await press(page, 'ArrowDown', 'Control+Shift+K', 'Control+Z', 'Control+Home', 'Delete', 'O');
  await button(page, 'Overwrite').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect(await stored(owner, '/notes.txt')).toBe('\uFEFFOne\r\ntwö\nthree\r\nfour\rfive');

  await lines(page).click();
  await press(page, 'Control+Home', 'Enter', 'Control+S');
  await expect(page.getByRole('dialog')).toContainText('v2');
  expect(await stored(owner, '/notes.txt')).toBe('\uFEFF\r\nOne\r\ntwö\nthree\r\nfour\rfive');

  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the second of two writers is told, and keeps their text', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/plan.txt', '');
  await openAs(page, server, owner);
  await editText(page, 'plan.txt');
  await page.keyboard.insertText('mine');
  await owner.files.overwrite({ path: '/plan.txt', version: 1, content: 'theirs' });
  await expect(page.getByText('Your text is still here')).toBeVisible();

  await button(page, 'Overwrite').click();
  await expect(page.locator('[data-sonner-toast][data-type=error]')).toBeVisible();
  await expect(lines(page)).toHaveText('mine');
  expect(await stored(owner, '/plan.txt')).toBe('theirs');

  await button(page, 'Save as new').click();
  await expect(page.getByText('Their text is kept as version 1')).toBeVisible();
  expect(await stored(owner, '/plan.txt')).toBe('mine');
});

test('a stale row opens the newest version, and Overwrite can be undone', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/plan.txt', 'first');
  await openAs(page, server, owner);
  await expect(page.getByRole('row', { name: 'plan.txt' })).toBeVisible();
  await owner.upload('/plan.txt', '\uFEFFsecond\r\n');
  await editText(page, 'plan.txt');
  await expect(lines(page)).toHaveText('second');

  await page.keyboard.insertText('my ');
  await button(page, 'Overwrite').click();
  await page.getByText('Undo', { exact: true }).click();
  await expect(page.getByText('has its earlier content again')).toBeVisible();
  expect(await stored(owner, '/plan.txt')).toBe('\uFEFFsecond\r\n');

  await expect(page.getByText('Unsaved changes')).toBeVisible();
  await button(page, 'Overwrite').click();
  await expect.poll(() => stored(owner, '/plan.txt')).toBe('\uFEFFmy second\r\n');
});

test('without versions Ctrl+S overwrites, and closing asks before it discards', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.client.workspaces.saveSettings({ versions: false });
  await owner.upload('/a.txt', '');
  await openAs(page, server, owner);
  await editText(page, 'a.txt');
  await press(page, '1', 'Control+S');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  const question = page.getByRole('dialog', { name: 'Discard your changes?' });
  await press(page, '2', 'Control+F');
  await expect(page.getByRole('textbox', { name: 'Find' })).toBeFocused();
  await press(page, 'Escape');
  await expect(page.getByRole('textbox', { name: 'Contents' })).toBeFocused();
  await press(page, 'Escape');
  await button(question, 'Cancel').click();
  await expect(lines(page)).toHaveText('12');

  await button(page, 'Cancel').click();
  await button(question, 'Discard').click();
  await editText(page, 'a.txt');
  await expect(lines(page)).toHaveText('1');
  expect(await owner.contents()).toEqual(['/a.txt@1']);
});

test('Minify Code shows an error on its line, and keeps global names', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.upload(
    '/app.js',
    '// Hi\nlet = = 1;\nfunction greet(someone) {\n  return someone;\n}',
  );
  await page.emulateMedia({ colorScheme: 'dark' });
  await openAs(page, server, owner);
  await editText(page, 'app.js');
  const language = page.getByLabel('Language');
  await expect(language).toHaveValue('javascript');
  await expect(language.getByRole('option')).toHaveCount(23);

  await button(page, 'Minify Code').click();
  await expect(page.getByText('could not be minified. Line 2:')).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('.monaco-editor')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expectAccessible(page);

  // The cursor is on the line at fault.
  await press(page, 'Control+Shift+K');
  await button(page, 'Minify Code').click();
  await expect(lines(page)).toHaveText(/^function\sgreet\(\w\)\{return\s\w\}$/);

  await page.getByLabel('Font size').selectOption('30 pt');
  await expect(lines(page)).toHaveCSS('font-size', '40px');
  await language.selectOption('Python');
  await expect(button(page, 'Minify Code')).toHaveCount(0);
});

test("what isn't UTF-8 text of up to 10 MB can't be saved, and says why", async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  const cases = [
    ['price.js', Buffer.from('63e9803d', 'hex'), /not UTF-8.*c\uFFFD+=/],
    ['wide.txt', Buffer.from('\uFEFFwide', 'utf16le'), /encoding is not UTF-8/],
    ['data.txt', Buffer.from('89504e4700', 'hex'), /not a text file/],
    ['huge.txt', Buffer.alloc(10 * 2 ** 20 + 1, 'a'), /up to 10 MB/],
  ];
  for (const [name, bytes] of cases) await owner.upload(`/${name}`, bytes);
  await openAs(page, server, owner);

  for (const [name, , shown] of cases) {
    await edit(page, name);
    await expect(page.getByRole('dialog')).toContainText(shown);
    await expect(page.getByRole('button', { name: /Overwrite|Save as|Minify/ })).toHaveCount(0);
    await button(page, 'Cancel').click();
  }
});

test("the built package brings its own Monaco and workers, and leaves the host's alone", async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/broken.json', '{ "a": }');
  const site = await startPartnerSite({
    mintToken: () => owner.mintToken(),
    imports: `${STORAGE}
      import { loader } from '../../packages/react-storage/node_modules/@monaco-editor/react';
      window.hostsLoader = loader;`,
    jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}><FileBrowser /></CdnProvider>`,
  });
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto(site.url);

  await editText(page, 'broken.json');
  // It is a worker that finds the mistake.
  await expect(page.locator('.squiggly-error')).toBeVisible();
  expect(origins).toEqual(new Set([site.url, server.url]));
  expect(await page.evaluate('window.MonacoEnvironment')).toBeUndefined();
  expect(await page.evaluate('hostsLoader.__getMonacoInstance()')).toBeNull();
  site.stop();
});
