import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { workspaceOwner } from '../testing/people';
import { expectAccessible, test } from './fixtures';
import { startPartnerSite } from './partner-site';

test("the built FileBrowser works on another site, inside its token's root", async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  const mintToken = () => owner.mintToken({ root: '/customers/1' });
  await mintToken();
  await owner.upload('/customers/1/invoices/march.txt', 'ours');
  await owner.upload('/customers/2/invoices/april.txt', 'theirs');

  const site = await startPartnerSite({
    mintToken,
    jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}><FileBrowser /></CdnProvider>`,
    css: 'button { text-transform: uppercase }',
  });
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).origin));
  await page.goto(site.url);

  const upload = page.getByRole('button', { name: 'Upload Files' });
  await expect(upload).toHaveCSS('text-transform', 'none');
  await expect(page.getByRole('button', { name: "Host's" })).toHaveCSS(
    'text-transform',
    'uppercase',
  );

  await page.getByRole('searchbox').fill('.TXT');
  await expect(page.getByRole('row')).toHaveText([/^Name/, /^march\.txt\/invoices/]);

  await page.getByRole('row', { name: 'march.txt' }).click({ button: 'right' });
  await expect(page.getByRole('menuitem', { name: 'Copy uuid' })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: 'Copy URL' })).toHaveCount(0);
  const started = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Download' }).click();
  expect(await readFile(await (await started).path(), 'utf8')).toBe('ours');

  await upload.click();
  await page
    .getByLabel('click to select')
    .setInputFiles({ name: 'new.txt', mimeType: 'text/plain', buffer: Buffer.from('hello') });
  await expect(page.getByText('new.txt uploaded successfully')).toBeVisible();

  const { data: stored } = await owner.files.get({ path: '/customers/1/new.txt' });
  expect(stored).toMatchObject({ size: 5, private: true, createdBy: 'customer-1' });
  expect((await fetch(`${server.cdnUrl}/${stored.uuid}`)).status).toBe(403);
  expect(hosts).toEqual(new Set([site.url, server.url, server.cdnUrl]));
  expect(await page.context().cookies()).toEqual([]);
  site.stop();
});

test('two narrow widgets fit their boxes, and each keeps its own state', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/docs/a.txt');
  await owner.upload(`/${'long name '.repeat(20)}.txt`);
  const site = await startPartnerSite({
    mintToken: () => owner.mintToken(),
    jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}><FileBrowser /><FileBrowser defaultView="grid" /></CdnProvider>`,
    css: 'main { display: grid; grid-template-columns: 320px 320px }',
  });
  await page.goto(site.url);
  const [left, right] = [0, 1].map((nth) =>
    page.getByRole('region', { name: 'Your Files' }).nth(nth),
  );

  await left.getByRole('row', { name: 'long name' }).click();
  await expect(left.getByRole('button', { name: 'Move' })).toBeVisible();
  await expect(right.getByRole('checkbox', { name: 'long name' })).not.toBeChecked();
  for (const box of [left, right, left.getByRole('grid'), right.getByRole('grid')]) {
    await expect(box).toHaveJSProperty('scrollWidth', await box.evaluate((it) => it.clientWidth));
  }
  await expectAccessible(page);

  await page.keyboard.press('Delete');
  await expect(right.getByRole('row', { name: 'long name' })).toHaveCount(0);
  await expect(page.getByText('File deleted')).toHaveCount(1);
  site.stop();
});
