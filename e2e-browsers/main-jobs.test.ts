import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Key } from 'selenium-webdriver';
import { afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startBuiltServer } from '../e2e/built-server';
import { unwrap } from '../packages/api-client/src/index';
import { PERMISSIONS } from '../packages/api-client/src/rules';
import { photo } from '../testing/images';
import { lastCodeFor, PASSWORD, workspaceOwner } from '../testing/people';
import { openBrowser, the } from './browser';

const RESULTS = new URL('../test-results/browsers/', import.meta.url);

describe.each(['Firefox', 'WebKit'])('%s', (name) => {
  let server: Awaited<ReturnType<typeof startBuiltServer>>;
  let browser: Awaited<ReturnType<typeof openBrowser>>;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startBuiltServer(), openBrowser(name)]);
    await mkdir(RESULTS, { recursive: true });
    return () => Promise.all([browser.close(), server.stop()]);
  });

  afterEach(async ({ task }) => {
    const picture = new URL(`${name} ${task.name.replace(/\W+/g, ' ')}.png`, RESULTS);
    await writeFile(picture, await browser.driver.takeScreenshot(), 'base64');
  });

  /** Opens a page of another site, whose backend hands out the owner's tokens. */
  async function openSite(owner, html) {
    const site = createServer(async ({ url }, response) => {
      if (url === '/token')
        return response.end(await owner.mintToken({ permissions: PERMISSIONS }));
      response.setHeader('content-type', 'text/html; charset=utf-8');
      response.end(`<!doctype html><title>Host</title>${html}
        <script type="module" src="${server.url}/embed/v1/elements.js"></script>`);
    });
    await once(site.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => site.close().closeAllConnections());
    await browser.driver.get(`http://127.0.0.1:${site.address().port}`);
  }

  const BROWSER = '<stowage-file-browser token-url="/token"></stowage-file-browser>';
  const inPage = (script) => () => browser.driver.executeScript(`return ${script}`);
  const textOf = async (owner, path) => {
    const entry = await unwrap(owner.files.get({ path }));
    return (await fetch(entry.url)).text();
  };

  test('sign up, upload a photo, view it, and see its traffic', async () => {
    const { driver, click, type, press, see, pick, choose } = browser;
    const email = `${randomUUID()}@example.com`;
    await driver.get(server.url);
    await click(the.button('Sign up'));
    await type(the.field('Name'), 'Test Owner');
    await type(the.field('Email'), email);
    await type(the.field('Password'), PASSWORD, Key.ENTER);

    await click(the.text('not verified'));
    await see(the.text('The code was not mailed'));
    await press(await lastCodeFor(server, email));
    await click(the.button('Verify'));
    await click(the.button('Create New Workspace'));
    await type(the.field('Name'), 'Acme Media', Key.ENTER);
    await see(the.text('This folder is empty'));

    const bytes = await photo();
    await click(the.button('Upload Files'));
    await pick('sun rise.jpg', bytes);
    await see(the.text('Completed'));
    await press(Key.ESCAPE);
    const served = await fetch(`${server.cdnUrl}/acme-media/sun%20rise.jpg`);
    expect(Buffer.from(await served.arrayBuffer()).equals(bytes)).toBe(true);

    await choose('sun rise.jpg', 'Preview');
    await expect
      .poll(inPage("document.querySelector('[role=dialog] img')?.naturalWidth"))
      .toBeGreaterThan(0);
    await press(Key.ESCAPE);
    await click(the.button('Analytics'));
    await see(the.css('.recharts-surface'));
  });

  test('on another site: rename by keys, move, delete, and see a change live', async () => {
    const { click, press, see, choose, count } = browser;
    const owner = await workspaceOwner(server);
    await Promise.all(['/docs/inner.txt', '/a.txt', '/b.txt'].map((path) => owner.upload(path)));
    await openSite(owner, BROWSER);

    await choose('a.txt', 'Rename');
    await expect.poll(inPage('document.activeElement.selectionEnd')).toBe(1);
    await press('renamed', Key.ENTER);
    await see(the.row('renamed.txt'));

    await choose('renamed.txt', 'Cut');
    await choose('docs', 'Paste');
    await expect.poll(() => owner.names({ path: '/docs' })).toEqual(['inner.txt', 'renamed.txt']);

    await choose('b.txt', 'Delete');
    await expect.poll(() => count(the.row('b.txt'))).toBe(0);
    await click(the.toastAction('File deleted'));
    await see(the.row('b.txt'));

    await owner.upload('/live.txt');
    await see(the.row('live.txt'));
  });

  test('a large file goes up in parts, and arrives whole', async () => {
    const owner = await workspaceOwner(server);
    const content = randomBytes(15_000_000).toString('hex');
    await openSite(owner, BROWSER);
    await browser.click(the.button('Upload Files'));
    await browser.pick('large.bin', content);
    await browser.see(the.text('Completed'));
    expect((await textOf(owner, '/large.bin')) === content).toBe(true);
  });

  test('the editor saves a new version', async () => {
    const owner = await workspaceOwner(server);
    await owner.upload('/notes.txt', 'world');
    await openSite(owner, BROWSER);
    await browser.choose('notes.txt', 'Edit');
    await browser.click(the.css('.view-line'));
    await browser.press(Key.HOME, 'hello ');
    await browser.click(the.button('Save as new'));
    await expect.poll(() => textOf(owner, '/notes.txt')).toBe('hello world');
  });

  test("the field gives its form a photo's id", async () => {
    const owner = await workspaceOwner(server);
    await openSite(
      owner,
      '<form><stowage-file-field name="photo" token-url="/token" required></stowage-file-field></form>',
    );
    await expect.poll(inPage('document.forms[0].checkValidity()')).toBe(false);
    await browser.pick('me.jpg', await photo());
    await expect.poll(inPage('document.forms[0].checkValidity()')).toBe(true);
    const { id } = await unwrap(owner.files.get({ path: '/me.jpg' }));
    expect(await inPage("new FormData(document.forms[0]).getAll('photo')")()).toEqual([id]);
  });

  test('a visitor gives the password of a share, and browses it', async () => {
    const owner = await workspaceOwner(server);
    await owner.upload('/shared/report.txt');
    const { id } = await unwrap(owner.files.get({ path: '/shared' }));
    const { url } = await unwrap(
      owner.client.shares.create({ id, mode: 'view', password: PASSWORD }),
    );
    await browser.driver.get(url);
    await browser.type(the.field('Password'), PASSWORD, Key.ENTER);
    await browser.see(the.row('report.txt'));
  });

  test('Arabic runs from right to left, inside a shadow root', async () => {
    const owner = await workspaceOwner(server);
    await owner.upload('/تقرير 2026.pdf');
    await openSite(
      owner,
      `<div id="box"><template shadowrootmode="open">${BROWSER.replace('>', ' language="ar">')}</template></div>`,
    );
    const row = "box.shadowRoot.querySelectorAll('[role=row]')[1]";
    await expect.poll(inPage(`${row}?.textContent`)).toContain('تقرير 2026.pdf');
    const style = `getComputedStyle(box.shadowRoot.querySelector('.stw-browser'))`;
    expect(await inPage(`[${style}.direction, ${style}.display]`)()).toEqual(['rtl', 'flex']);
  });
});
