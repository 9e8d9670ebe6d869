import { execFile } from 'node:child_process';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { unwrap } from '../packages/api-client/src/index';
import { keyHolder } from '../testing/key-holder';
import { BIN } from './built-server';
import { expectAccessible, openAs, test } from './fixtures';

const HOST = 'vite.example.com';

test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`] }),
});

/** A single-page app whose button loads a chunk, so that each edition has assets of its own. */
async function buildApp(root, edition) {
  await mkdir(root, { recursive: true });
  for (const [name, content] of Object.entries({
    'index.html': `<link rel="icon" href="data:,"><h1></h1><button>More</button><script type="module" src="/main.js"></script>`,
    'main.js': `
      document.querySelector('h1').textContent = '${edition} at ' + location.pathname;
      document.querySelector('button').onclick = () => import('./more.js');`,
    'more.js': `import './more.css'; document.querySelector('button').textContent = 'More of ${edition}';`,
    'more.css': `h1::after { content: '${edition}' }`,
  })) {
    await writeFile(join(root, name), content);
  }
  await build({ root, configFile: false, logLevel: 'silent' });
  await copyFile(join(root, 'dist/index.html'), join(root, 'dist/200.html'));
  return join(root, 'dist');
}

test('a Vite app outlasts a deploy while it is open, and the console rolls it back', async ({
  page,
  context,
  server,
}, testInfo) => {
  const owner = await keyHolder(server);
  await unwrap(owner.client.workspaces.saveSettings({ boundDomain: HOST }));
  const env = { STOWAGE_URL: server.url, STOWAGE_KEY: owner.apiKey };
  async function deploy(edition) {
    const dist = await buildApp(testInfo.outputPath(edition), edition);
    await promisify(execFile)(process.execPath, [BIN, 'deploy', dist], { env });
  }
  const failed = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  const address = `http://${HOST}:${new URL(server.cdnUrl).port}/users/7`;

  await deploy('first');
  await page.goto(address);
  await expect(page.getByRole('heading')).toHaveText('first at /users/7');
  await deploy('second');
  await page.getByRole('button').click();
  await expect(page.getByRole('button')).toHaveText('More of first');
  await page.goto(address);
  await expect(page.getByRole('heading')).toHaveText('second at /users/7');

  const settings = await context.newPage();
  await openAs(settings, server, owner, '/app/settings');
  const first = settings.getByRole('row', { name: /Release 1/ });
  await first.getByRole('button', { name: 'Roll back' }).click();
  await settings.getByRole('dialog').getByRole('button', { name: 'Roll back' }).click();
  await expect(first).toContainText('Live');
  await expectAccessible(settings);

  await page.goto(address);
  await expect(page.getByRole('heading')).toHaveText('first at /users/7');
  expect(failed).toEqual([]);
});
