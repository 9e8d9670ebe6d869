import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { unwrap } from '../packages/api-client/src/index';
import { photo } from '../testing/images';
import { workspaceOwner } from '../testing/people';
import { openAs, test } from './fixtures';

/** Chromium takes any name under `localhost` to be this machine. */
const originOf = (server, domain) => `http://${domain}:${new URL(server.cdnUrl).port}`;

const saveSettings = (owner, changes) => unwrap(owner.client.workspaces.saveSettings(changes));

const MODES = {
  'under Secure Mode': (owner) => saveSettings(owner, { secure: true }),
  'under Development Mode': (owner) => saveSettings(owner, { devMode: true }),
  'in a private folder': (owner) =>
    unwrap(owner.files.setAccess({ path: '/a', access: 'private' })),
};

for (const [mode, turnOn] of Object.entries(MODES)) {
  test(`thumbnails, previews and downloads work ${mode}`, async ({ page, server }) => {
    const owner = await workspaceOwner(server);
    const picture = await photo({ width: 400, height: 300 });
    await owner.upload('/a/sun.jpg', picture);
    await owner.upload('/a/notes.txt', 'Smörgås');
    await turnOn(owner);
    await openAs(page, server, owner, '/app/storage?path=/a');
    const row = (name) => page.getByRole('row', { name });
    async function choose(action, name) {
      await row(name).click({ button: 'right' });
      await page.getByRole('menuitem', { name: action }).click();
    }

    await expect(row('sun.jpg').locator('img')).toHaveJSProperty('naturalWidth', 48);
    await choose('Details', 'sun.jpg');
    await expect(page.getByAltText('Preview of sun.jpg')).toHaveJSProperty('naturalWidth', 400);
    await choose('Details', 'notes.txt');
    await expect(page.getByLabel('Preview of notes.txt')).toHaveText('Smörgås');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      choose('Download', 'sun.jpg'),
    ]);
    expect((await readFile(await download.path())).equals(picture)).toBe(true);
  });
}

test('a static site works on its bound domain, and runs no script off it', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await saveSettings(owner, { boundDomain: 'site.localhost', minify: true });
  await owner.upload('/index.html', '<a href="/about">About</a>');
  await owner.upload(
    '/about/index.html',
    `<link rel="stylesheet" href="style.css"><h1>Smörgås</h1><img src="../sun.jpg?w=200" alt="Sun">
    <script src="app.js"></script><script>document.title = greeting()</script>`,
  );
  await owner.upload('/about/style.css', 'h1 {\n  color: #ff0000;\n}\n');
  await owner.upload('/about/app.js', "function greeting() {\n  return 'Hej då';\n}\n");
  await owner.upload('/sun.jpg', await photo());

  await page.goto(originOf(server, 'site.localhost'));
  const image = page.waitForResponse(/sun\.jpg/);
  await page.getByRole('link', { name: 'About' }).click();
  await expect(page.getByRole('heading', { name: 'Smörgås' })).toHaveCSS('color', 'rgb(255, 0, 0)');
  await expect(page.getByAltText('Sun')).toHaveJSProperty('naturalWidth', 200);
  expect((await image).headers()['content-type']).toBe('image/avif');
  await expect(page).toHaveTitle('Hej då');

  // In a tab of its own, since the browser reports each blocked script as an error.
  const sandboxed = await page.context().newPage();
  await sandboxed.goto(`${server.cdnUrl}/${owner.workspace.path}/about/index.html`);
  await expect(sandboxed.getByRole('heading')).toHaveText('Smörgås');
  expect(await sandboxed.title()).toBe('');
});

test("Secure Mode lets an Allowed Domain load a stylesheet's image, and stops a hotlink", async ({
  page,
  server,
}) => {
  const [owner, publisher] = [await workspaceOwner(server), await workspaceOwner(server)];
  await saveSettings(owner, { secure: true, allowedDomains: ['*.shop.localhost'] });
  const image = await owner.upload('/sun.jpg', await photo());
  const styles = await owner.upload('/style.css', 'body { background: url(sun.jpg?w=10) }');
  await publisher.upload(
    '/index.html',
    `<link rel="stylesheet" href="${styles.latestUrl}"><img src="${image.latestUrl}" alt="Sun">`,
  );
  async function visit(boundDomain) {
    await saveSettings(publisher, { boundDomain });
    await page.goto(originOf(server, boundDomain));
  }

  const background = page.waitForResponse(/w=10/);
  await visit('www.shop.localhost');
  await expect(page.getByAltText('Sun')).toHaveJSProperty('naturalWidth', 800);
  expect((await background).status()).toBe(200);

  await visit('other.localhost');
  await expect(page.getByAltText('Sun')).toHaveJSProperty('naturalWidth', 0);
});
