import { randomBytes } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { workspaceOwner } from '../testing/people';
import { expectAccessible, openAs, test, untilInteractive } from './fixtures';
import { startPartnerSite } from './partner-site';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const queued = (page, name) =>
  page
    .getByRole('region', { name: 'Upload Queue' })
    .getByRole('listitem')
    .filter({ hasText: name });

async function choose(page, files) {
  await page.getByLabel('click to select').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );
}

/** Writes files, and folders for the paths that end in a slash. Gives the folder that holds them. */
async function onDisk(paths) {
  const root = test.info().outputPath();
  for (const path of paths) {
    const isFolder = path.endsWith('/');
    await mkdir(join(root, isFolder ? path : dirname(path)), { recursive: true });
    if (!isFolder) await writeFile(join(root, path), 'same');
  }
  return root;
}

/** Drags from the desktop, as the operating system would. Gives a function that lets go. */
async function dragOnto(target, files) {
  await untilInteractive(target.page());
  const { x, y, height } = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const drag = { x: x + 100, y: y + height / 2, data: { items: [], files, dragOperationsMask: 1 } };
  const send = (type) => session.send('Input.dispatchDragEvent', { type, ...drag });
  await send('dragEnter');
  await send('dragOver');
  return () => send('drop');
}

const refuse = (route) =>
  route.fulfill({ status: 500, json: { code: 'internal', message: 'The server failed.' } });

/** Gives a function that sets the conditions of the page's connection. */
async function lineOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  return (line) =>
    session.send('Network.emulateNetworkConditions', {
      ...{ offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
      ...line,
    });
}

const warnsOnLeaving = (page) =>
  page.evaluate(() => !window.dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('a dropped folder arrives whole, in the folder that it was dropped on', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.files.create({ path: '/inbox' });
  // More than the 100 entries that a browser lists at a time.
  const many = Array.from({ length: 105 }, (_, n) => `trip/many/${n}.txt`);
  const paths = ['trip/a/灯泡.txt', 'trip/b/灯泡.txt', 'trip/empty/', 'loose.txt', ...many];
  const root = await onDisk([...paths, 'trip/.env', 'trip/.git/HEAD']);
  await openAs(page, server, owner);

  const row = page.getByRole('row', { name: 'inbox' });
  const drop = await dragOnto(row, [join(root, 'trip'), join(root, 'loose.txt')]);
  await expect(page.getByText('Drop to upload to inbox')).toBeVisible();
  await drop();

  await expect(page.getByText('108 files uploaded successfully')).toBeVisible({ timeout: 90_000 });
  expect((await owner.contents()).sort()).toEqual(
    paths.map((path) => `/inbox/${path}${path.endsWith('/') ? '' : '@1'}`).sort(),
  );

  const notice = page.getByRole('status').filter({ hasText: '2 hidden or secret items' });
  await expect(notice).toContainText('.env');
  await button(notice, 'Upload anyway').click();
  await expect
    .poll(() => owner.contents())
    .toEqual(expect.arrayContaining(['/inbox/trip/.env@1', '/inbox/trip/.git/HEAD@1']));
});

test('the queue follows its uploads, and ends on the one that failed', async ({ page, server }) => {
  await openAs(page, server, await workspaceOwner(server));
  let count = 0;
  await page.route('**/upload', (route) => (++count === 12 ? refuse(route) : route.continue()));

  await button(page, 'Upload Files').first().click();
  await choose(page, Object.fromEntries(Array.from({ length: 24 }, (_, n) => [`${n}.txt`, 'x'])));
  await expect(page.getByText('Failed to upload 1 of 24 files')).toBeVisible();
  await expect(queued(page, 'The server failed.')).toBeInViewport();
});

test('a folder can be chosen, and a picture pasted', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const root = await onDisk(['site/css/main.css', 'site/.DS_Store']);
  await openAs(page, server, owner);

  await button(page, 'Upload Files').first().click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Select a folder').click();
  await (await chooser).setFiles(join(root, 'site'));
  await expect(queued(page, 'main.css')).toContainText(/\/site\/css.*Completed/);
  await expect(page.getByText('Selected Files: 1')).toBeVisible();
  await button(page, 'Done').click();

  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(4, 4);
    canvas.getContext('2d');
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': canvas.convertToBlob() })]);
  });
  await page.getByRole('grid').press('Control+V');
  await expect(page.getByText(/Pasted image .* uploaded successfully/)).toBeVisible();
  expect(await owner.contents()).toEqual([
    expect.stringMatching(/^\/Pasted image \d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d\.png@1$/),
    '/site/css/main.css@1',
  ]);
});

test('without versions, a taken name is skipped, kept or replaced', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.client.workspaces.saveSettings({ versions: false });
  await owner.upload('/a.txt', '1');
  await openAs(page, server, owner);
  await button(page, 'Upload Files').click();
  const sizes = async () =>
    Object.fromEntries((await owner.files.listAll()).data.map(({ name, size }) => [name, size]));

  await choose(page, { 'a.txt': '22', 'b.txt': '22' });
  await expect(page.getByRole('dialog', { name: 'already exists' })).toContainText('/a.txt');
  await expectAccessible(page);
  await button(page, 'Skip').click();
  await choose(page, { 'a.txt': '333' });
  await button(page, 'Keep both').click();
  await expect.poll(sizes).toEqual({ 'a.txt': 1, 'a (2).txt': 3, 'b.txt': 2 });

  await choose(page, { 'a.txt': '4444' });
  await button(page, 'Replace').click();
  await expect.poll(sizes).toEqual({ 'a.txt': 4, 'a (2).txt': 3, 'b.txt': 2 });
});

test("what is past a token's limits is refused without being sent", async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const site = await startPartnerSite({
    mintToken: () => owner.mintToken({ root: '/customer', quota: 2048, allowedTypes: ['txt'] }),
    jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}><FileBrowser /></CdnProvider>`,
  });
  const sent = [];
  page.on('request', (request) => request.url().endsWith('/upload') && sent.push(request));
  await page.goto(site.url);

  await button(page, 'Upload Files').first().click();
  await choose(page, { 'fits.txt': 'x'.repeat(1536), 'over.txt': 'x'.repeat(600), 'a.exe': '' });
  await expect(queued(page, 'fits.txt').first()).toHaveText(/1\.50 KB.*Completed/);
  await expect(page.getByText('Failed to upload a.exe: Only these types')).toBeVisible();
  await expect(page.getByText('Failed to upload over.txt: The storage quota')).toBeVisible();
  await expect(page.getByText('Selected Files: 3')).toBeVisible();
  expect(sent).toHaveLength(1);
  await expectAccessible(page);

  await button(page, 'Remove all').click();
  await expect(page.getByText('Upload Queue')).toHaveCount(0);
  site.stop();
});

test('an upload can be cancelled and retried, and outlasts the widget', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await openAs(page, server, owner);
  await button(page, 'Upload Files').first().click();
  await choose(page, { 'first.txt': '1' });
  await expect(page.getByText('first.txt uploaded successfully')).toBeVisible();

  const held = [];
  await page.route('**/upload', (route) => held.push(route));
  await choose(page, { 'second.txt': '2' });
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('progressbar', { name: 'Uploading 1 of 1' })).toBeVisible();
  await button(page, 'Cancel second.txt').click();
  await expect(dialog).toContainText('Cancelled');
  expect(await warnsOnLeaving(page)).toBe(false);

  await button(page, 'Retry second.txt').click();
  await expect.poll(() => held.length).toBe(2);
  await refuse(held[1]);
  await button(page, 'Retry failed').click();
  await expect.poll(() => held.length).toBe(3);

  await button(page, 'Done').click();
  await page.getByRole('link', { name: 'Members' }).click();
  await expect(page.getByText('Your Files')).toHaveCount(0);
  expect(await warnsOnLeaving(page)).toBe(true);

  await held[2].continue();
  await expect(page.getByText('second.txt uploaded successfully')).toBeVisible();
  expect(await warnsOnLeaving(page)).toBe(false);
});

test('a long upload goes on from where it was after a cut, and after a reload', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  const bytes = randomBytes(40 * 2 ** 20);
  const path = join(await onDisk(['film.bin']), 'film.bin');
  await writeFile(path, bytes);
  await openAs(page, server, owner);
  await button(page, 'Upload Files').first().click();

  const setLine = await lineOf(page);
  await setLine({ uploadThroughput: 8 * 2 ** 20 });
  await page.getByLabel('click to select').setInputFiles(path);
  await expect(queued(page, 'film.bin')).toContainText(/[3-5]\d%/);

  const dropped = page.waitForEvent('requestfailed', (request) => request.method() === 'PATCH');
  await setLine({ offline: true });
  await dropped;
  const nextOffset = async () => {
    const patch = await page.waitForRequest((request) => request.method() === 'PATCH');
    return Number(patch.headers()['upload-offset']);
  };
  const [afterCut] = await Promise.all([nextOffset(), setLine({ uploadThroughput: 2 ** 20 })]);
  expect(afterCut).toBeGreaterThan(0);

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await setLine({});
  await expect(page.getByText(/Stopped at \d\d%/)).toBeVisible();
  await expect(button(page, 'Cancel film.bin')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Upload Files').first().click();
  const choosing = page.getByLabel('click to select').setInputFiles(path);
  const [afterReload] = await Promise.all([nextOffset(), choosing]);
  expect(afterReload).toBeGreaterThanOrEqual(afterCut);

  await expect(page.getByText('film.bin uploaded successfully')).toBeVisible();
  const { data: stored } = await owner.files.get({ path: '/film.bin' });
  expect(Buffer.from(await (await fetch(stored.url)).arrayBuffer()).equals(bytes)).toBe(true);
  await expect(page.getByText('Stopped at')).toHaveCount(0);
});

test('small uploads wait out a cut, and one whose file has gone says so', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  const names = Array.from({ length: 30 }, (_, n) => `${n}.txt`);
  const root = await onDisk(names);
  await openAs(page, server, owner);
  await button(page, 'Upload Files').first().click();
  const setLine = await lineOf(page);
  await setLine({ latency: 100 });
  await page.getByLabel('click to select').setInputFiles(names.map((name) => join(root, name)));
  await page.waitForResponse('**/upload');

  await setLine({ offline: true });
  await expect(page.getByRole('dialog').getByText('Waiting for the connection')).toBeVisible();
  await rm(join(root, '29.txt'));
  await setLine({});
  await expect(page.getByText('Failed to upload 1 of 30 files')).toBeVisible();
  await expect(queued(page, '29.txt')).toContainText('Choose it again');
  expect(await owner.contents()).toEqual(names.slice(0, -1).map((name) => `/${name}@1`));
});

test('an upload whose code cannot be fetched says so', async ({ page, server }) => {
  await page.route('**/batch-*.js', (route) => route.abort());
  await openAs(page, server, await workspaceOwner(server));
  await button(page, 'Upload Files').first().click();
  await choose(page, { 'a.txt': 'x' });
  await expect(page.getByText('Failed to upload a.txt: Check your connection')).toBeVisible();
});

test("a file that is dropped on the trash's view is not left to the browser", async ({
  page,
  server,
}) => {
  await openAs(page, server, await workspaceOwner(server));
  await button(page, 'Open Trash').click();
  const isLeft = await page.getByText('The trash is empty').evaluate((target) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], 'a.txt'));
    const init = { dataTransfer, bubbles: true, cancelable: true };
    return ['dragover', 'drop'].map((type) => target.dispatchEvent(new DragEvent(type, init)));
  });
  expect(isLeft).toEqual([false, false]);
});
