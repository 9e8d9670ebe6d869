import { expect } from '@playwright/test';
import { workspaceOwner } from '../testing/people';
import { openAs, test } from './fixtures';
import { STORAGE, startPartnerSite } from './partner-site';

async function download(page, name) {
  await page.getByRole('row', { name }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Download' }).click();
}

/** Makes the page ask before it is left, as an upload does. Gives the questions that were asked. */
async function guardLeaving(page) {
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  await page.evaluate(() => addEventListener('beforeunload', (event) => event.preventDefault()));
  return asked;
}

async function partnerWithFolder(server) {
  const owner = await workspaceOwner(server);
  await owner.upload('/docs/a.txt');
  return startPartnerSite({
    mintToken: () => owner.mintToken(),
    jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}><FileBrowser /></CdnProvider>`,
  });
}

test("a zip and a large file come without a navigation, under the console's policy", async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/docs/a.txt');
  await owner.upload('/film.bin', Buffer.alloc(101 * 2 ** 20));
  await openAs(page, server, owner);
  const asked = await guardLeaving(page);

  for (const [row, saved] of Object.entries({ docs: 'docs.zip', 'film.bin': 'film.bin' })) {
    const [file] = await Promise.all([page.waitForEvent('download'), download(page, row)]);
    expect([file.suggestedFilename(), await file.failure()]).toEqual([saved, null]);
  }
  expect(asked).toEqual([]);
  await expect(page.getByText('Failed to download')).toHaveCount(0);
});

test("a zip leaves the host's page as it is, and its error is told", async ({ page, server }) => {
  const site = await partnerWithFolder(server);
  await page.goto(site.url);
  const asked = await guardLeaving(page);
  const [zip] = await Promise.all([page.waitForEvent('download'), download(page, 'docs')]);
  expect([zip.suggestedFilename(), await zip.failure()]).toEqual(['docs.zip', null]);

  await page.route('**/zip/*', (route) => route.continue({ url: `${route.request().url()}x` }));
  await download(page, 'docs');
  await expect(page.getByText('This download link has expired.')).toBeVisible();

  // A link that passes its trial, and fails after that.
  await page.route('**/zip/*', (route) =>
    route.request().isNavigationRequest()
      ? route.fulfill({ status: 502, body: 'Bad Gateway' })
      : route.continue(),
  );
  await download(page, 'docs');
  await expect(page.getByText('The server did not send it.')).toBeVisible();
  expect([page.url(), asked]).toEqual([`${site.url}/`, []]);
  site.stop();
});

test('a zip comes where the host allows no frames', async ({ context, server }) => {
  const site = await partnerWithFolder(server);
  // Not the usual page, which takes the browser's report of the policy for a fault.
  const page = await context.newPage();
  await page.goto(site.url);
  await page.evaluate(() => {
    const policy = { httpEquiv: 'content-security-policy', content: "frame-src 'none'" };
    document.head.append(Object.assign(document.createElement('meta'), policy));
  });
  const asked = await guardLeaving(page);
  const saved = [];
  const watch = (tab) => tab.on('download', (file) => saved.push(file.suggestedFilename()));
  watch(page);
  context.on('page', watch);

  await download(page, 'docs');
  await expect.poll(() => saved).toEqual(['docs.zip']);
  expect(asked).toEqual([]);
  site.stop();
});

test('a slow download is not saved once the host has switched customer', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a.txt');
  const site = await startPartnerSite({
    mintToken: () => owner.mintToken(),
    imports: `${STORAGE}
      import { useState } from 'react';
      function Host() {
        const [identity, setIdentity] = useState(1);
        return (
          <CdnProvider baseUrl="${server.url}" getToken={getToken} identity={identity}>
            <button onClick={() => setIdentity(2)}>Switch</button>
            <FileBrowser />
          </CdnProvider>
        );
      }`,
    jsx: '<Host />',
  });
  const [held, saved] = [[], []];
  page.on('download', (file) => saved.push(file));
  await page.route(/download$/, (route) => held.push(route), { times: 1 });
  await page.goto(site.url);

  await download(page, 'a.txt');
  await expect.poll(() => held.length).toBe(1);
  await page.getByRole('button', { name: 'Switch' }).click();
  await Promise.all([page.waitForResponse(/download$/), held[0].continue()]);

  await Promise.all([page.waitForEvent('download'), download(page, 'a.txt')]);
  await expect(page.getByText('Downloaded a.txt successfully')).toBeVisible();
  expect(saved).toHaveLength(1);
  site.stop();
});
