import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { pageWith } from '../apps/server/src/ops/demo/snippet';
import { unwrap } from '../packages/api-client/src/index';
import { PERMISSIONS } from '../packages/api-client/src/rules';
import { workspaceOwner } from '../testing/people';
import { test as base, expectAccessible } from './fixtures';

const BROWSER = '<stowage-file-browser token-url="/token"></stowage-file-browser>';

const row = (page, name) => page.getByRole('row', { name });
const text = (name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(name) });

/** The policy that the docs give. */
async function policyFor({ url, cdnUrl }) {
  const docs = await readFile(new URL('../docs/elements.md', import.meta.url), 'utf8');
  return /Content-Security-Policy:(.*?)```/s
    .exec(docs)[1]
    .replaceAll('https://files.example.com', url)
    .replaceAll('https://cdn.example.com', cdnUrl)
    .replaceAll('\n', ' ');
}

const test = base.extend({
  /** Opens a page of another site, under that policy. Its script runs before the elements are defined. */
  async site({ page, server }, use) {
    const owner = await workspaceOwner(server);
    await owner.upload('/docs/inner.txt');
    await owner.upload('/a.txt', 'First line');
    const policy = await policyFor(server);
    const site = { owner, mints: 0, html: '', script: '' };
    const http = createServer(async ({ url, method }, response) => {
      if (url === '/token' && method === 'POST') {
        site.mints++;
        response.end(`${await owner.mintToken({ permissions: PERMISSIONS })}\n`);
      } else if (url === '/host.js') {
        response.setHeader('content-type', 'text/javascript').end(site.script);
      } else {
        response
          .setHeader('content-security-policy', policy)
          .setHeader('content-type', 'text/html');
        response.end(`<!doctype html><html lang="en"><title>Host</title><main>${site.html}</main>
          <script src="/host.js"></script>
          <script type="module" src="${server.url}/embed/v1/elements.js"></script>`);
      }
    });
    await once(http.listen(0, '127.0.0.1'), 'listening');
    site.open = (html, script = '') => {
      Object.assign(site, { html, script });
      return page.goto(`http://127.0.0.1:${http.address().port}`);
    };
    await use(site);
    http.close().closeAllConnections();
  },
});

async function choose(page, name, action) {
  await row(page, name).click({ button: 'right' });
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

test('one script tag browses, uploads, edits and downloads', async ({ page, site }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await site.open(
    BROWSER,
    `window.heard = [];
     for (const type of ['upload', 'path-change']) {
       addEventListener('stowage-' + type, ({ detail }) => heard.push(detail.name ?? detail));
     }`,
  );
  await expect(row(page, 'a.txt')).toBeVisible();
  await expectAccessible(page);
  expect(loaded.filter((url) => url.includes('/embed/')).join()).not.toMatch(
    /traffic|member|settings/,
  );

  await choose(page, 'a.txt', 'Edit');
  await expect(page.getByRole('dialog')).toContainText('First line');
  await page.getByRole('button', { name: 'Close' }).click();
  const download = page.waitForEvent('download');
  await choose(page, 'docs', 'Download');
  expect((await download).suggestedFilename()).toBe('docs.zip');

  await row(page, 'docs').click();
  await page.getByRole('button', { name: 'Upload Files' }).click();
  await page.locator('input[type=file]').setInputFiles(text('new.txt'));
  await expect.poll(() => page.evaluate(() => heard)).toEqual(['/docs', 'new.txt']);
});

test('takes properties from before it was defined, and columns and actions without React', async ({
  page,
  site,
}) => {
  await site.open(
    BROWSER,
    `const files = document.querySelector('stowage-file-browser');
     const bold = (textContent) => Object.assign(document.createElement('b'), { textContent });
     files.path = '/docs';
     files.columns = (builtIn) => [
       builtIn[0],
       { id: 'text', header: 'Text', cell: ({ size }) => '<i>' + size },
       { id: 'node', header: bold('Node'), cell: ({ kind }) => bold(kind) },
     ];
     files.actions = (builtIn) => [
       ...builtIn.filter(({ id }) => id !== 'trash'),
       { id: 'send', label: 'Send', icon: bold('>'), run: ({ toast, entries }) => toast.show({ type: 'success', title: 'Sent ' + entries[0].name }) },
     ];
     files.addEventListener('stowage-open', (event) => event.preventDefault());`,
  );
  await expect(row(page, 'inner.txt')).toContainText('<i>7');
  await expect(row(page, 'inner.txt').locator('b')).toHaveText('file');
  await row(page, 'inner.txt').dblclick();
  await row(page, 'inner.txt').click({ button: 'right' });
  await expect(page.getByRole('menuitem', { name: 'Delete' })).toHaveCount(0);
  await page.getByRole('menuitem', { name: 'Send' }).click();
  await expect(page.getByText('Sent inner.txt')).toBeVisible();
  await expect(page.locator('.stw-details')).toHaveCount(0);

  await page.getByRole('button', { name: 'Home' }).click();
  await expect(row(page, 'a.txt')).toBeVisible();
  expect(await page.locator('stowage-file-browser').evaluate(({ path }) => path)).toBe('/');
});

test('elements share a token, outlast a move, and stop when removed', async ({ page, site }) => {
  const waiting = new Set();
  page.on('request', (request) => request.url().includes('wait=') && waiting.add(request));
  page.on('requestfailed', (request) => waiting.delete(request));
  page.on('requestfinished', (request) => waiting.delete(request));
  const others = ['file-picker', 'traffic-dashboard', 'member-table', 'workspace-settings'].map(
    (name) => `<stowage-${name} token-url="/token" theme="dark"></stowage-${name}>`,
  );
  await site.open(`${BROWSER}<aside>${others.join('')}</aside>`);
  const browser = page.locator('stowage-file-browser');
  await row(browser, 'docs').click();
  await expect(page.locator('stowage-member-table')).toContainText('Test User');
  await expect(page.locator('aside > * > [data-stw-theme=dark]')).toHaveCount(4);
  await expect.poll(() => waiting.size).toBe(1);
  expect(site.mints).toBe(1);

  await Promise.all(Array.from({ length: 40 }, (_, n) => site.owner.upload(`/docs/z${n}.txt`)));
  await expect(browser.getByRole('grid')).toHaveAttribute('aria-rowcount', '42');
  await browser.getByRole('grid').evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect(row(browser, 'z39.txt')).toBeVisible();
  await browser.evaluate((element) => document.body.prepend(element));
  await page.evaluate(() => scrollTo(0, 0));
  await expect(row(browser, 'z39.txt')).toBeInViewport();
  await page.locator('aside').evaluate((element) => element.remove());
  await browser.evaluate((element) => element.remove());
  await expect.poll(() => waiting.size).toBe(0);
});

const inShadowDialog = (content) => `
  const root = box.attachShadow({ mode: 'open' });
  root.innerHTML = '<dialog style="width: 900px">${content}</dialog>';
  root.firstChild.showModal()`;

for (const [place, script] of Object.entries({
  "a shadow root's dialog": inShadowDialog(BROWSER),
  "that dialog's slot": `box.innerHTML = '${BROWSER}'; ${inShadowDialog('<slot></slot>')}`,
  'a shadow root': `box.attachShadow({ mode: 'open' }).innerHTML = '${BROWSER}'`,
  'a dialog': `box.innerHTML = '<dialog>${BROWSER}</dialog>'; box.firstChild.style.width = '900px'; box.firstChild.showModal()`,
})) {
  test(`works in ${place}: styles, menus, keys, focus, the wheel and toasts`, async ({
    page,
    site,
  }) => {
    await Promise.all(Array.from({ length: 20 }, (_, n) => site.owner.upload(`/z${n}.txt`)));
    await site.open('<div id="box"></div>', script);
    await expect(page.locator('.stw-browser')).toHaveCSS('display', 'flex');
    await choose(page, 'a.txt', 'Rename');
    const field = page.locator('.stw-dialog input');
    await expect(field).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('grid')).toBeFocused();

    await page.keyboard.press('Shift+F10');
    const items = page.getByRole('menuitem');
    await items.first().focus();
    await page.keyboard.press('ArrowDown');
    await expect(items.nth(1)).toBeFocused();
    await page.getByRole('menuitem', { name: 'Edit' }).click();
    await expect(page.locator('.monaco-editor .view-line')).toHaveCSS('position', 'absolute');
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(page.getByRole('grid')).toBeFocused();

    await page.keyboard.press('F2');
    await field.fill('b.txt');
    await page.keyboard.press('Enter');
    await expect(page.locator('.stw-toast').first()).toBeInViewport();
    await expect(page.locator('[data-sonner-toaster]')).toHaveCSS('position', 'fixed');
    await row(page, 'b.txt').hover();
    await page.mouse.wheel(0, 2000);
    await expect(row(page, 'z19.txt')).toBeInViewport();
  });
}

test('the field is a control of its form', async ({ page, site }) => {
  await site.open(`<form><fieldset><label for="cv">Your CV</label>
    <stowage-file-field id="cv" name="cv" token-url="/token" folder="/in" required></stowage-file-field>
    </fieldset></form>`);
  const state = () =>
    page.locator('form').evaluate((form) => ({
      ids: new FormData(form).getAll('cv'),
      isValid: form.checkValidity(),
      isMissing: form.elements.cv.validity.valueMissing,
    }));
  const empty = { ids: [], isValid: false, isMissing: true };
  await expect(page.locator('input[type=file]')).toHaveAccessibleName('Your CV');
  expect(await state()).toEqual(empty);

  const chooser = page.waitForEvent('filechooser');
  await page.getByText('Your CV').click();
  await (await chooser).setFiles(text('cv.txt'));
  await expect.poll(async () => (await state()).isValid).toBe(true);
  const { id } = await unwrap(site.owner.files.get({ path: '/in/cv.txt' }));
  expect((await state()).ids).toEqual([id]);

  await page
    .locator('form > fieldset')
    .evaluate((fieldset) => fieldset.toggleAttribute('disabled'));
  expect((await state()).ids).toEqual([]);
  await page
    .locator('form > fieldset')
    .evaluate((fieldset) => fieldset.toggleAttribute('disabled'));
  await page.locator('form').evaluate((form) => form.reset());
  await expect.poll(state).toEqual(empty);
});

test('nothing that one user has done outlasts a change of identity', async ({ page, site }) => {
  const source = 'token-url="/token" identity="1"';
  await site.open(`<stowage-file-browser ${source} path="/" search=""></stowage-file-browser>
    <form><stowage-file-field ${source} name="cv"></stowage-file-field></form>`);
  await row(page, 'docs').click();
  await page.getByRole('searchbox').fill('inner');
  await page.locator('form input[type=file]').setInputFiles(text('cv.txt'));
  const ids = () => page.locator('form').evaluate((form) => new FormData(form).getAll('cv'));
  await expect.poll(ids).toHaveLength(1);

  await page.locator('[identity]').evaluateAll((all) => {
    for (const element of all) element.identity = '2';
  });
  expect(await ids()).toEqual([]);
  await expect(row(page, 'a.txt')).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});

test('a new getToken keeps the file of the same user, and never lets another send it', async ({
  page,
  site,
}) => {
  await site.open('<form novalidate><stowage-file-field name="cv"></stowage-file-field></form>');
  const field = page.locator('stowage-file-field');
  const ids = () => page.locator('form').evaluate((form) => new FormData(form).getAll('cv'));
  /** The new function fails some times, and then answers when the returned one is called. */
  async function giveToken(subject, failures = 0) {
    const token = await site.owner.mintToken({ subject });
    await field.evaluate(
      (element, { token, failures }) => {
        const answered = new Promise((resolve) => Object.assign(window, { answer: resolve }));
        let calls = 0;
        element.getToken = () =>
          calls++ < failures ? Promise.reject(new Error('Offline')) : answered.then(() => token);
      },
      { token, failures },
    );
    return () => page.evaluate(() => window.answer());
  }
  await (await giveToken('ada'))();
  await page.locator('input[type=file]').setInputFiles(text('cv.txt'));
  await expect.poll(ids).toHaveLength(1);
  const chosen = await ids();

  const confirm = await giveToken('ada', 1);
  await page.locator('form').evaluate((form) => {
    window.sent = [];
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      window.sent.push(new FormData(form).getAll('cv'));
    });
    form.requestSubmit();
  });
  const sent = () => page.evaluate(() => window.sent);
  expect(await sent()).toEqual([]);
  await confirm();
  await expect.poll(sent).toEqual([chosen]);
  await expect.poll(ids).toEqual(chosen);
  await expect(page.getByRole('listitem')).toContainText('cv.txt');

  const answer = await giveToken('bob');
  expect(await ids()).toEqual([]);
  await expect(field).toHaveJSProperty('value', []);
  await page.locator('form').evaluate((form) => form.requestSubmit());
  await expect(page.locator('input[type=file]')).toBeDisabled();
  await answer();
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await expect(page.locator('input[type=file]')).toBeEnabled();
  expect(await ids()).toEqual([]);
  expect(await sent()).toEqual([chosen]);
});

test('the field has its file again after Back, and takes its name from a label around it', async ({
  page,
  site,
}) => {
  await site.open(`<form><label>Your CV
    <stowage-file-field name="cv" token-url="/token"></stowage-file-field></label></form>`);
  await page.locator('input[type=file]').setInputFiles(text('cv.txt'));
  await expect(page.locator('stowage-file-field')).toHaveJSProperty('value.length', 1);
  await expect(page.locator('input[type=file]')).toHaveAccessibleName('Your CV');
  await page.goto('about:blank');
  await page.goBack();
  await expect(page.getByRole('listitem')).toContainText('cv.txt');
});

test('attributes are read as templates write them, or the fault is named', async ({
  page,
  site,
}) => {
  await site.open(`<stowage-file-browser token-url="/token" language="" locale="de_DE"></stowage-file-browser>
    <stowage-file-field token-url="/token" max-size="1kb"></stowage-file-field>`);
  await expect(row(page, 'a.txt')).toContainText(/\d\d\.\d\d\.\d{4}/);
  await expect(page.locator('stowage-file-field')).toContainText('max-size must be a number.');
});

test("the demo's page works when it is pasted into a file", async ({ page, server }, info) => {
  const token = await (await workspaceOwner(server)).mintToken();
  await writeFile(info.outputPath('page.html'), pageWith(server.url, token));
  await page.goto(pathToFileURL(info.outputPath('page.html')).href);
  await expect(page.getByText('This folder is empty')).toBeVisible();
});
