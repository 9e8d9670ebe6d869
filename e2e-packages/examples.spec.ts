import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { upload } from '../e2e/console-steps';
import { expectAccessible, test } from '../e2e/fixtures';
import { blockThirdPartyCookies } from '../e2e/third-party-cookies';
import { ROOT } from '../scripts/workspace.mjs';
import { workspaceOwner } from '../testing/people';
import { outsideFolder, tarballs } from './outside';

const row = (page, name) => page.getByRole('row', { name });
const pdf = (name) => ({ name, mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') });
const expiryOf = async (owner, path) => (await owner.files.get({ path })).data.expiresAt;

const REACT_PACKAGES = tarballs.filter((file) => !file.includes('stowage-elements'));
const ELEMENT_PACKAGES = tarballs.filter((file) => !file.includes('stowage-react-'));

/** Installs the tarballs into a copy of an example and builds it, for the tests of a `describe`. */
function builtExample(name, packages = REACT_PACKAGES) {
  let app: Awaited<ReturnType<typeof outsideFolder>>;
  const sites = [];

  test.beforeAll(async () => {
    test.setTimeout(900_000);
    app = await outsideFolder();
    const filter = (path) => !['node_modules', 'dist', '.next'].includes(basename(path));
    await cp(join(ROOT, 'examples', name), app.path, { recursive: true, filter });
    if (packages.length === 0) return;
    await app.run('npm', ['install', '--no-save', ...packages]);
    await app.run('npm', ['run', 'build']);
  });
  test.afterEach(() => Promise.all(sites.splice(0).map((site) => site.stop())));
  test.afterAll(() => app.remove());

  return {
    reactVersion: () => app.run('node', ['--print', "require('react').version"]),

    /** Starts it for a new workspace, in which each customer has one file. */
    async start(server, env?) {
      const owner = await workspaceOwner(server);
      for (const id of ['bakery', 'studio']) {
        await owner.mintToken({ root: `/customers/${id}` });
        await owner.upload(`/customers/${id}/${id}.txt`, `For the ${id}`);
      }
      const { data: key } = await owner.client.apiKeys.create({ name });
      const settings = { STOWAGE_URL: server.url, STOWAGE_KEY: key.secret, PORT: '0', ...env };
      const site = await app.serve('npm', ['start'], settings);
      sites.push(site);
      return { owner, url: site.url };
    },
  };
}

function itEmbedsTheFileBrowser(example) {
  test('lists, uploads and edits across sites, with no cookie and no internet', async ({
    page,
    server,
  }) => {
    const { owner, url } = await example.start(server);
    expect([url, server.url].map((it) => new URL(it).hostname)).toEqual(['127.0.0.1', 'localhost']);
    await blockThirdPartyCookies(page);
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));

    await page.goto(url);
    await expect(page.getByRole('row')).toHaveText([/^Name/, /^bakery\.txt/]);
    await expectAccessible(page);

    await upload(page, 'order.txt', 'Two loaves');
    await expect(page.getByText('order.txt uploaded successfully')).toBeVisible();
    await page.keyboard.press('Escape');

    await row(page, 'order.txt').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Edit' }).click();
    await expect(page.getByRole('textbox', { name: 'Contents of order.txt' })).toBeFocused();
    await page.keyboard.press('End');
    await page.keyboard.insertText(', sliced');
    await page.getByRole('button', { name: 'Overwrite', exact: true }).click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();

    const { data: stored } = await owner.files.get({ path: '/customers/bakery/order.txt' });
    expect(await (await fetch(stored.url)).text()).toBe('Two loaves, sliced');
    expect([url, server.url, server.cdnUrl]).toEqual(expect.arrayContaining([...origins]));
    expect(await page.context().cookies(server.url)).toEqual([]);
  });

  test('carries on when its token expires', async ({ page, server }) => {
    const { url } = await example.start(server, { TOKEN_SECONDS: '5' });
    await blockThirdPartyCookies(page);
    // With a slow clock the client can't renew early, and learns of the expiry from the server.
    await page.clock.setSystemTime(Date.now() - 3_600_000);
    await page.goto(url);
    await expect(row(page, 'bakery.txt')).toBeVisible();

    const refusal = page.waitForResponse((response) => response.status() === 401);
    await sleep(6000);
    await upload(page, 'late.txt', 'After the expiry');
    await refusal;
    await expect(page.getByText('late.txt uploaded successfully')).toBeVisible();
  });
}

test.describe('the Vite dashboard', () => {
  const example = builtExample('vite-dashboard');
  itEmbedsTheFileBrowser(example);

  test('runs on React 18, and shows each customer their own files and usage', async ({
    page,
    server,
  }) => {
    expect(await example.reactVersion()).toMatch(/^18\./);
    const { owner, url } = await example.start(server);
    await page.goto(url);
    await expect(row(page, 'bakery.txt')).toBeVisible();

    await page.getByLabel('Customer').selectOption('Sample Studio');
    await expect(page.getByRole('row')).toHaveText([/^Name/, /^studio\.txt/]);

    await expect
      .poll(
        async () =>
          (
            await owner.client.traffic.logs({
              from: new Date(Date.now() - 600_000),
              to: new Date(),
            })
          ).data.rows.length,
      )
      .toBe(2);
    await page.getByRole('button', { name: 'Usage' }).click();
    await expect(page.locator('.recharts-area').first()).toBeAttached();
    await expect(row(page, 'studio.txt')).toBeVisible();
    await expect(page.getByText('bakery.txt')).toHaveCount(0);
  });

  test('takes files with React Hook Form, and keeps only those that were sent', async ({
    page,
    server,
  }) => {
    const { owner, url } = await example.start(server);
    await page.goto(url);
    await page.getByRole('button', { name: 'Support' }).click();
    await page.getByLabel('Subject').fill('The oven');
    const [field, send] = [
      page.getByLabel('Attachments'),
      page.getByRole('button', { name: 'Send' }),
    ];
    await send.click();
    await expect(field).toBeFocused();
    await expect(field).toHaveAccessibleDescription('Attach a file.');

    await field.setInputFiles([pdf('kept.pdf'), pdf('removed.pdf')]);
    await expect(page.locator('[name=attachments]')).toHaveCount(2);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Remove removed.pdf' }).click();
    await send.click();
    await expect(page.getByText('We have your request')).toBeVisible();
    await expect(page.getByRole('listitem')).toHaveCount(0);
    expect(await expiryOf(owner, '/tickets/bakery/kept.pdf')).toBeNull();
    expect(await expiryOf(owner, '/tickets/bakery/removed.pdf')).toBeInstanceOf(Date);

    const { data: others } = await owner.files.get({ path: '/customers/studio/studio.txt' });
    const data = { attachments: [others.id] };
    expect((await page.request.post(`${url}/api/tickets`, { data })).status()).toBe(400);
  });
});

test.describe('the Next.js app', () => {
  const example = builtExample('nextjs');
  itEmbedsTheFileBrowser(example);

  test('renders the widget on the server, and keeps the key there', async ({ server }) => {
    const { url } = await example.start(server);
    const html = await (await fetch(url)).text();
    expect(html).toMatch(/class="stw-root.*>Documents</);
    expect(html).not.toContain('stw_');
  });

  test("gives a server action a file's id, by which it keeps the file", async ({
    page,
    server,
  }) => {
    const { owner, url } = await example.start(server);
    // The file is chosen before the page's scripts have arrived.
    let release: () => void;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route('**/_next/**/*.js', (route) => released.then(() => route.continue()));
    await page.goto(`${url}/claim`, { waitUntil: 'commit' });
    await page.getByLabel('Receipt', { exact: true }).setInputFiles(pdf('flour.pdf'));
    release();
    await expect(page.locator('[name=receipt]')).toBeAttached();
    await expectAccessible(page);
    expect(await expiryOf(owner, '/claims/bakery/flour.pdf')).toBeInstanceOf(Date);

    await page.getByRole('button', { name: 'Send' }).click();
    await expect(page.getByText('We have flour.pdf.')).toBeVisible();
    await expect(page.getByRole('listitem')).toHaveCount(0);
    expect(await expiryOf(owner, '/claims/bakery/flour.pdf')).toBeNull();
  });
});

test.describe('the client portal', () => {
  const example = builtExample('client-portal');
  const year = new Date().getFullYear();
  const rows = (page) => page.getByRole('row').filter({ has: page.getByRole('gridcell') });

  async function openFolders(page, ...names) {
    for (const name of names) await row(page, name).getByText(name).click();
  }

  test('lets a client upload and read, and shows no working papers', async ({ page, server }) => {
    const { owner, url } = await example.start(server);
    await owner.upload(`/firm/clients/bakery/${year}/From us/return.txt`);
    await owner.upload(`/firm/clients/bakery/${year}/Working papers/draft return.txt`);
    await page.goto(url);
    await openFolders(page, `${year}`);
    await expect(rows(page)).toHaveText([/^From us/, /^Uploads/]);
    await expectAccessible(page);

    await openFolders(page, 'Uploads');
    await page.getByRole('button', { name: 'Add documents' }).click();
    const receipt = { name: 'receipt.txt', mimeType: 'text/plain', buffer: Buffer.from('Flour') };
    await page.getByLabel('click to select').setInputFiles(receipt);
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(rows(page)).toHaveText([/^receipt.txt/]);

    await page.getByRole('treeitem', { name: 'Your documents' }).click();
    await page.getByRole('searchbox').fill('return');
    await expect(rows(page)).toHaveText([/^return.txt/]);
    await expect(page.getByText(/uuid|version|New File/i)).toHaveCount(0);
  });

  test('lets staff open a year and file a return, for their own clients', async ({
    page,
    server,
  }) => {
    const { owner, url } = await example.start(server);
    await owner.upload('/firm/template/From us/checklist.txt');
    await page.goto(url);
    await page.getByLabel('Signed in as').selectOption('Accountant');
    await expect(rows(page)).toHaveText([/^bakery/, /^studio/]);

    await openFolders(page, 'bakery');
    await page.getByRole('button', { name: 'Open next year' }).click();
    await openFolders(page, `${year + 1}`);
    await expect(rows(page)).toHaveText([/^From us/, /^Uploads/, /^Working papers/]);

    await openFolders(page, 'From us');
    await row(page, 'checklist.txt').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Mark as filed' }).click();
    await expect(rows(page)).toHaveText([/^checklist.txt.*Filed$/]);
    expect((await owner.client.files.trashFolder('/firm/clients/bakery')).status).toBe(423);

    const data = { client: 'garage', year };
    expect((await page.request.post(`${url}/api/years`, { data })).status()).toBe(403);
  });
});

for (const [name, packages] of Object.entries({ 'plain-html': [], vue: ELEMENT_PACKAGES })) {
  test.describe(name, () => {
    const example = builtExample(name, packages);

    test('shapes the element, and hears of an upload', async ({ page, server }) => {
      await page.goto((await example.start(server)).url);
      await expect(row(page, 'bakery.txt')).toBeVisible();
      await expect(page.getByRole('columnheader', { name: 'uuid' })).toHaveCount(0);
      await page.getByRole('button', { name: 'Upload Files' }).click();
      await page.locator('input[type=file]').setInputFiles(pdf('offer.pdf'));
      await expect(page.locator('output')).toHaveText('Last upload: offer.pdf');
    });
  });
}
