import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { imageIn, photo } from '../testing/images';
import { lastCodeFor, PASSWORD } from '../testing/people';
import { expectAccessible, test } from './fixtures';

test('sign up, upload a photo, and get a URL that still serves it after a restart', async ({
  page,
  server,
}) => {
  const email = 'owner@example.com';
  const buffer = await photo();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const row = (name) => page.getByRole('row', { name });

  await test.step('register', async () => {
    await page.goto(server.url);
    await page.getByRole('link', { name: 'Sign up' }).click();
    await page.getByLabel('Name').fill('Test Owner');
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill(PASSWORD);
    await expectAccessible(page);
    await button('Sign Up').click();
  });

  await test.step('verify', async () => {
    await page.getByRole('button', { name: 'not verified' }).click();
    await expect(page.getByText('The code was not mailed')).toBeVisible();
    await expect(page.getByRole('dialog')).toContainText('outbox');
    await page.keyboard.type(await lastCodeFor(server, email));
    await expectAccessible(page);
    await button('Verify').click();
  });

  await test.step('create a workspace', async () => {
    await button('Create New Workspace').click();
    await page.getByLabel('Name').fill('Acme Media');
    await button('Create').click();
    await expect(page.getByText('This folder is empty')).toBeVisible();
  });

  await test.step('upload into a new folder', async () => {
    await button('New Folder').click();
    await page.getByLabel('Folder Name').fill('Photos');
    await page.keyboard.press('Enter');
    await row('Photos').click();
    await button('Upload Files').click();
    await page
      .getByLabel('click to select')
      .setInputFiles({ name: 'sun rise.jpg', mimeType: 'image/jpeg', buffer });
    await expect(page.getByText('Completed')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  });

  const url = await test.step('copy its URL', async () => {
    await row('sun rise.jpg').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Copy URL' }).click();
    await expect(page.getByText('Copied to clipboard')).toBeVisible();
    await expectAccessible(page);
    return page.evaluate(() => navigator.clipboard.readText());
  });
  expect(url).toBe(`${server.cdnUrl}/acme-media/Photos/sun%20rise.jpg`);

  await server.restart();

  expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(buffer)).toBe(true);
  expect(await imageIn(await fetch(`${url}?w=200`))).toMatchObject({ width: 200, height: 150 });

  await test.step('reload, and download', async () => {
    await page.reload();
    await button('Actions for sun rise.jpg').click();
    const started = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: 'Download' }).click();
    const download = await started;
    expect(download.suggestedFilename()).toBe('sun rise.jpg');
    expect((await readFile(await download.path())).equals(buffer)).toBe(true);
  });

  await test.step('sign out, and in again', async () => {
    await page.getByRole('button', { name: email }).click();
    await page.getByRole('menuitem', { name: 'Logout' }).click();
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill(PASSWORD);
    await button('Login').click();
    await expect(row('Photos')).toBeVisible();
  });
});
