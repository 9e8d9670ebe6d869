import { exec } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { createCdnClient } from '../packages/api-client/src/index';
import { startDnsServer } from '../testing/dns-server';
import { photo } from '../testing/images';
import { workspaceOwner } from '../testing/people';
import { startBuiltServer } from './built-server';
import { button, chooseFromUserMenu, heading, translate } from './console-steps';
import { expectAccessible, openAs, test } from './fixtures';

const press = (page, name) => button(page, name).click();

const savedBy = async ({ client, workspace }) => (await client.workspaces.get(workspace.id)).data;

async function save(page) {
  await press(page, 'Save Changes');
  await expect(page.getByText('New Changes Detected')).toBeHidden();
}

/** Copies a command with one of the page's buttons, runs it, and parses what it printed. */
async function runCopied(page, label, cwd?) {
  await press(page, label);
  await expect(page.getByText('Copied to clipboard')).toBeVisible();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  const env = { ...process.env, no_proxy: 'localhost' };
  return JSON.parse((await promisify(exec)(command, { cwd, env })).stdout);
}

test('saves a name, a logo and a pasted list of domains', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await openAs(page, server, owner, '/app/settings');

  await page
    .getByLabel('Upload Logo')
    .setInputFiles({ name: 'logo.jpg', mimeType: 'image/jpeg', buffer: await photo() });
  await expect(page.getByText('New Changes Detected')).toBeInViewport();
  await page.getByLabel('Workspace Name').fill('<b>x</b>');
  await page.getByLabel('Workspace Path').fill(`${owner.workspace.path}-2`);
  await page.getByLabel('Binded Domain').fill('files.example.com');

  await page.evaluate(() => navigator.clipboard.writeText('Example.com\r\n*.example.org\n'));
  await press(page, 'Add New');
  await page.getByPlaceholder('example.com').press('ControlOrMeta+v');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await translate(page);
  await save(page);

  const { logo, allowedDomains } = await savedBy(owner);
  expect(allowedDomains).toEqual(['example.com', '*.example.org']);
  await expect(page.getByText('<b>x</b>')).toBeVisible();
  await expect(page.locator(`main img[src*="${logo}"]`)).toHaveJSProperty('naturalWidth', 100);
});

test('a domain is bound once Check finds its record', async ({ page }) => {
  const dns = await startDnsServer();
  const server = await startBuiltServer({ DOMAIN_PROOF: 'true', DNS_SERVERS: dns.address });
  try {
    await openAs(page, server, await workspaceOwner(server), '/app/settings');
    await page.getByLabel('Binded Domain').fill('files.example.com');
    await save(page);
    await expect(page.getByText('Awaiting proof')).toBeVisible();
    await press(page, 'Check');
    await expect(page.getByRole('alert')).toContainText('There is no TXT record');
    await expectAccessible(page);

    const shown = (text) => page.getByRole('definition').filter({ hasText: text }).textContent();
    dns.records.set(await shown('_stowage.'), [await shown('stowage-proof=')]);
    await press(page, 'Check');
    await expect(page.getByText('Bound', { exact: true })).toBeVisible();
  } finally {
    await page.goto('about:blank');
    await server.stop();
    dns.stop();
  }
});

test('every way out asks first while changes are unsaved', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const name = page.getByLabel('Workspace Name');
  const follow = (link) => page.getByRole('link', { name: link }).click();
  await openAs(page, server, owner, '/app/members');
  await follow('Settings');
  await name.fill('Half a na');

  for (const leave of [
    () => follow('Storage'),
    () => page.evaluate(() => history.back()),
    () => press(page, 'Return to Workspaces'),
    () => chooseFromUserMenu(page, 'Logout'),
  ]) {
    await leave();
    await press(page.getByRole('dialog', { name: 'You have unsaved changes' }), 'Cancel');
    await expect(name).toHaveValue('Half a na');
    await expect(page).toHaveURL(/settings$/);
  }

  await follow('Analytics');
  await press(page, 'Discard and leave');
  await expect(heading(page, 'Traffic Overview')).toBeVisible();
  await follow('Settings');
  await expect(name).toHaveValue('Test Workspace');

  await name.fill('Whole');
  await name.press('Enter');
  await expect(page.getByText('New Changes Detected')).toBeHidden();
  await follow('Members');
  await expect(page).toHaveURL(/members$/);
});

test('the wheel leaves a focused duration as it is', async ({ page, server }) => {
  await openAs(page, server, await workspaceOwner(server), '/app/settings');
  const duration = page.getByLabel('Memory Cache Duration');
  await duration.click();
  await page.mouse.wheel(0, 100);
  await expect(duration).not.toBeFocused();
  await expect(duration).toHaveValue('3600');
});

test('brings a refusal into view, wherever its field is', async ({ page, server }) => {
  await openAs(page, server, await workspaceOwner(server), '/app/settings');
  await page
    .getByLabel('Upload Logo')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await page.getByText('No API keys').scrollIntoViewIfNeeded();
  await press(page, 'Save Changes');
  await expect(page.getByRole('region', { name: 'General' }).getByRole('alert')).toBeInViewport();
  await expect(page.getByLabel('Upload Logo')).toBeFocused();
});

test("an upload key's curl example uploads a file", async ({ page, server }, { outputDir }) => {
  const owner = await workspaceOwner(server);
  await openAs(page, server, owner, '/app/settings');

  await press(page, 'Create New Key');
  await page.keyboard.type('$(name)');
  await page.getByLabel('Path', { exact: true }).fill(`it's "done"`);
  await page.getByText('Any type').click();
  await page.getByRole('option', { name: 'txt' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await save(page);

  await mkdir(outputDir, { recursive: true });
  await writeFile(join(outputDir, 'example.txt'), 'Hello');
  await press(page, 'curl Example');
  await expectAccessible(page);
  await runCopied(page, 'Copy Command', outputDir);
  expect(await owner.contents()).toEqual([`/it's "done"/example.txt@1`]);
  await page.reload();
  await expect(page.getByText('Uploads: 1')).toBeVisible();
});

test("an API key's snippet mints a token, which ends with the key", async ({ page, server }) => {
  await openAs(page, server, await workspaceOwner(server), '/app/settings');

  await press(page, 'Create API Key');
  await page.getByRole('dialog').getByLabel('Name').fill('Backend');
  await page.getByLabel('files:delete').uncheck();
  await expectAccessible(page);
  await button(page, 'Create').dblclick({ delay: 100 });
  await expect(page.getByText('shown only this once')).toBeVisible();
  await expectAccessible(page);
  await page.mouse.click(5, 5);
  const { token } = await runCopied(page, 'Copy Snippet');
  await expectAccessible(page);
  const customer = createCdnClient({ baseUrl: server.url, getToken: async () => token });
  expect((await customer.actor()).data.permissions).toEqual(['files:read', 'files:write']);

  await press(page, 'Done');
  await press(page, 'Revoke');
  await press(page.getByRole('dialog'), 'Revoke');
  await expect(page.getByText('No API keys')).toBeVisible();
  expect((await customer.actor()).status).toBe(401);
});

test('purges a folder, then the workspace', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const files = [await owner.upload('/a/one.txt', 'one'), await owner.upload('/two.txt', 'two')];
  const cacheStates = () =>
    Promise.all(
      files.map(async ({ latestUrl }) => (await fetch(latestUrl)).headers.get('x-cache')),
    );
  await openAs(page, server, owner, '/app/settings');
  await cacheStates();

  await press(page, 'Purge Cache');
  await page.getByLabel('File or Folder').fill('/a');
  await press(page, 'Purge');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await cacheStates()).toEqual(['MISS', 'HIT']);

  await press(page, 'Purge Cache');
  await press(page, 'Purge Everything');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await cacheStates()).toEqual(['MISS', 'MISS']);
});

test('both widgets fit 320 px, and are accessible in the dark', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.addMember('member', 'W'.repeat(60));
  await owner.client.invitations.create(`${'w'.repeat(60)}@example.com`);
  await owner.client.apiKeys.create({ name: 'W'.repeat(60) });
  await owner.client.workspaces.saveSettings({
    boundDomain: `${'w'.repeat(60)}.example.com`,
    allowedDomains: [`${'w'.repeat(60)}.example.com`],
    uploadKeys: [{ name: 'Forms', path: '/', allowed: ['pdf', 'docx'] }],
  });
  await page.emulateMedia({ colorScheme: 'dark' });

  for (const route of ['/app/members', '/app/settings']) {
    await openAs(page, server, owner, route);
    await expect(page.getByRole('button', { name: 'Revoke' })).toBeVisible();
    const overflow = await page.locator('.stw-widget').evaluate((widget) => {
      widget.style.width = '320px';
      return widget.scrollWidth - widget.clientWidth;
    });
    expect(overflow).toBe(0);
    await expectAccessible(page);
  }
});
