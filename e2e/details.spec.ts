import { expect } from '@playwright/test';
import { imageIn, photo } from '../testing/images';
import { workspaceOwner } from '../testing/people';
import { expectAccessible, openAs, test } from './fixtures';

async function openDetails(page, name) {
  await page.getByRole('row', { name }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Details' }).click();
  return page.getByRole('complementary', { name: 'Details' });
}

async function copied(page, name) {
  await page.getByRole('button', { name }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** One second of silence, as a WAV file. */
function silence() {
  const header =
    '52494646641f000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000';
  return Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(8000, 128)]);
}

test("an image's URL takes a size and a format, and a private one needs a link", async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/Q3 #2 (50% off).jpg', await photo());
  await openAs(page, server, owner);
  const panel = await openDetails(page, 'Q3 #2');

  await panel.getByLabel('Image size').selectOption('320 px wide');
  await panel.getByLabel('Image format').selectOption('WebP');
  const url = await copied(page, 'Copy URL');
  expect(await imageIn(await fetch(url))).toMatchObject({ width: 320, format: 'webp' });

  await panel.getByRole('radio', { name: 'Private' }).click();
  await expect(panel).toContainText('no lasting URL');
  expect((await fetch(url)).status).toBe(403);

  await panel.getByRole('button', { name: 'Create link' }).click();
  const link = await copied(page, 'Copy link');
  expect(await imageIn(await fetch(link))).toMatchObject({ width: 320, format: 'webp' });
  await expectAccessible(page);
});

test('previews show the fresh bytes, in a private folder too', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.client.workspaces.saveSettings({ versions: false, browserCacheSeconds: 3600 });
  await owner.upload('/secret/picture.jpg', await photo({ width: 300, height: 200 }));
  await owner.upload('/secret/Makefile', 'all: <b>old</b>');
  await owner.upload('/secret/pause.wav', silence());
  await owner.files.setAccess({ path: '/secret', access: 'private' });
  await openAs(page, server, owner, '/app/storage?path=/secret');

  async function previewOf(name) {
    return (await openDetails(page, name)).getByLabel(`Preview of ${name}`);
  }
  const picture = page.getByAltText('Preview of picture.jpg');

  await expect(await previewOf('pause.wav')).toHaveJSProperty('duration', 1);
  await expect(await previewOf('Makefile')).toHaveText('all: <b>old</b>');
  await openDetails(page, 'picture.jpg');
  await expect(picture).toHaveJSProperty('naturalWidth', 300);

  await owner.upload('/secret/picture.jpg', await photo({ width: 150, height: 100 }));
  await owner.upload('/secret/Makefile', `new${' 灯'.repeat(10_000)}`);
  await expect(await previewOf('Makefile')).toHaveText(/^new[ 灯]+…$/);
  await expectAccessible(page);
  await openDetails(page, 'picture.jpg');
  await expect(picture).toHaveJSProperty('naturalWidth', 150);
});

test('Details locks a file, and keeps it until a date after a warning', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/deed.txt');
  await openAs(page, server, owner);
  const panel = await openDetails(page, 'deed.txt');
  const row = page.getByRole('row', { name: 'deed.txt' });

  await panel.getByRole('button', { name: 'Lock', exact: true }).click();
  await expect(row.getByRole('img', { name: 'Locked' })).toBeVisible();
  await panel.getByRole('button', { name: 'Unlock' }).click();
  await expect(row.getByRole('img', { name: 'Locked' })).toBeHidden();

  const year = new Date().getFullYear() + 7;
  const dialog = page.getByRole('dialog');
  await panel.getByRole('button', { name: 'Keep until' }).click();
  await expect(dialog).toContainText('This cannot be undone');
  await dialog.getByLabel('Keep until', { exact: true }).fill(`${year + 30}-06-15`);
  await expect(dialog.getByRole('button', { name: 'Keep' })).toBeDisabled();
  await dialog.getByLabel('Keep until', { exact: true }).fill(`${year}-06-15`);
  await dialog.getByRole('button', { name: `Keep until June 15, ${year}` }).click();
  await expect(panel).toContainText(`Kept until Jun 15, ${year}`);
  await expectAccessible(page);

  await row.click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'View', exact: true }).click();
  await expect(dialog.getByRole('alert').first()).toContainText('Kept until');
  await expect(dialog.getByRole('button', { name: 'Overwrite' })).toBeHidden();
});

test('a reviewer tags and approves a file in the queue, which the URL keeps', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  const uploader = await owner.customer({ root: '/clients/7', review: true });
  for (const name of ['a', 'b']) await uploader.upload(`/${name}.txt`, `Handed in as ${name}`);
  await openAs(page, server, owner, '/app/storage?path=/clients');
  const panel = page.getByRole('complementary', { name: 'Details' });

  await page.getByRole('button', { name: 'Review', exact: true }).click();
  await expect(panel).toContainText('Handed in as a');
  await panel.getByLabel('Add a tag').fill('checked');
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('button', { name: 'Remove checked' })).toBeVisible();
  await expectAccessible(page);
  await panel.getByRole('button', { name: 'Approve' }).click();
  await expect(panel).toContainText('Handed in as b');

  await page.getByRole('button', { name: 'Home' }).click();
  await expect(page).toHaveURL(/\/app\/storage$/);
  await page.goBack();
  await expect(page.getByRole('combobox', { name: 'Status' })).toHaveValue('pending');
});
