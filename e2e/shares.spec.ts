import { expect } from '@playwright/test';
import { unwrap } from '../packages/api-client/src/index';
import { workspaceOwner } from '../testing/people';
import { expectAccessible, openAs, test } from './fixtures';

async function share({ client }, path, terms) {
  const { id } = await unwrap(client.files.get({ path }));
  return unwrap(client.shares.create({ id, mode: 'view', ...terms }));
}

async function saved(page, button) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button, exact: true }).click();
  return (await download).suggestedFilename();
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test('a visitor unlocks a folder, views a file, takes a zip, and is told when the link ends', async ({
    page,
    server,
  }) => {
    const owner = await workspaceOwner(server);
    await owner.upload('/Offer/terms.txt', 'Thirty days net');
    await owner.upload('/Offer/Drawings/plan.txt');
    const link = await share(owner, '/Offer', { password: 'sesame' });
    await page.goto(link.url);
    await page.getByLabel('Password').fill('wrong');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('The password is wrong.');
    await expect(page.locator('body')).not.toContainText(/Offer|Test Workspace/);
    await page.getByLabel('Password').fill('sesame ');
    await page.keyboard.press('Enter');

    await page.getByText('Drawings').tap();
    await expect(page.getByText('plan.txt')).toBeVisible();
    await page.goBack();
    await page.getByText('terms.txt').tap();
    await expect(page.getByRole('dialog')).toContainText('Thirty days net');
    await page.keyboard.press('Escape');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await saved(page, 'Download all')).toBe('Offer.zip');

    expect(await unwrap(owner.client.shares.list())).toMatchObject([{ opens: 1 }]);
    await owner.client.shares.revoke(link.id);
    await page.getByRole('searchbox').fill('plan');
    await expect(page.getByRole('heading')).toHaveText('This link is not available');
    await expect(page).toHaveTitle('Shared files');
  });
});

test('a shared file has a preview and Download', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/notes.txt', 'First line');
  const { url } = await share(owner, '/notes.txt', { message: '<i>Enjoy</i>' });
  // As it is copied out of a sentence.
  await page.goto(`${url}/).`);
  await expect(page.getByRole('main')).toContainText(/<i>Enjoy<\/i>.*First line/);
  expect(await saved(page, 'Download')).toBe('notes.txt');
});

test('files wait for a name, get a receipt, and lead their maker to the folder', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/Inbox/form.txt');
  const { id } = await unwrap(owner.files.get({ path: '/Inbox' }));
  await owner.files.annotate({ id, label: 'Applications' });
  await page.goto((await share(owner, '/Inbox', { mode: 'upload' })).url);
  const file = { name: 'form.txt', mimeType: 'text/plain', buffer: Buffer.from('filled in') };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('A guest\n');
  await expect(page.getByText('Test Workspace has received your file')).toBeVisible();
  await expect(page.getByText('form.txt uploaded successfully')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/\(2\)|taken/);
  await expectAccessible(page);

  await openAs(page, server, owner, '/app/shares');
  await expect(page.getByText(/Opened once · 1 file received/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /notifications/i }).click();
  await expect(page.getByText('A guest sent a file to /Applications')).toBeVisible();
  await page.getByRole('link', { name: 'Open the folder' }).click();
  await expect(page.getByRole('row', { name: 'form (2).txt' })).toBeVisible();
});
