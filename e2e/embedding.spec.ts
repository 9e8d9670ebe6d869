import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { workspaceOwner } from '../testing/people';
import { expectAccessible, test } from './fixtures';
import { STORAGE, startPartnerSite } from './partner-site';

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

test('a change of identity shows nothing of the last customer, and ends their uploads', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  for (const id of ['first', 'second']) {
    await owner.mintToken({ root: `/${id}` });
    await owner.upload(`/${id}/${id}-customer.txt`);
  }
  await owner.upload('/first/first-old.txt');
  let signedIn = 'first';
  const site = await startPartnerSite({
    mintToken: () => owner.mintToken({ subject: signedIn, root: `/${signedIn}` }),
    jsx: '<App />',
    imports: `${STORAGE}
      import { useState } from 'react';
      import { flushSync } from 'react-dom';
      function App() {
        const [identity, setIdentity] = useState('first');
        window.switchTo = (next) => flushSync(() => setIdentity(next));
        return <CdnProvider baseUrl="${server.url}" getToken={getToken} identity={identity}><FileBrowser /></CdnProvider>;
      }`,
  });
  await page.goto(site.url);
  const upload = async (...names) => {
    await page.getByRole('button', { name: 'Upload Files' }).click();
    const files = names.map((name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('x') }));
    await page.getByLabel('click to select').setInputFiles(files);
  };

  // Some uploads are held on their way, and the rest wait in the queue.
  const held = [];
  await page.route('**/v1/cdn/storage/upload', (route) =>
    signedIn === 'first' ? held.push(route.request()) : route.continue(),
  );
  await upload(...Array.from({ length: 10 }, (_, n) => `first-upload-${n}.txt`));
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.keyboard.press('Escape');

  // A toast stays for as long as the pointer is on it.
  await page.getByRole('button', { name: 'Actions for first-old.txt' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Undo' }).hover();

  signedIn = 'second';
  await page.evaluate(() => {
    window.switchTo('second');
    window.shown = document.body.textContent;
    const record = () => {
      window.shown += document.body.textContent;
    };
    new MutationObserver(record).observe(document.body, { subtree: true, childList: true });
  });
  await expect.poll(() => held.every((request) => request.failure())).toBe(true);
  await expect(page.getByRole('row')).toHaveText([/^Name/, /^second-customer\.txt/]);

  await upload('second-upload.txt');
  await expect(page.getByText('second-upload.txt uploaded successfully')).toBeVisible();

  expect(
    await page.evaluate(() => window.shown.match(/first-\S*|Undo|of 10/)?.[0]),
  ).toBeUndefined();
  expect(await owner.names({ path: '/second' })).toEqual([
    'second-customer.txt',
    'second-upload.txt',
  ]);
  expect(await owner.names({ path: '/first' })).toEqual(['first-customer.txt']);
  site.stop();
});
