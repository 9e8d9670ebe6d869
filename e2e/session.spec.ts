import { expect } from '@playwright/test';
import { PASSWORD, workspaceOwner } from '../testing/people';
import { button, chooseFromUserMenu, expectToast, heading } from './console-steps';
import { openAs, test } from './fixtures';

const storageKeys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

async function signInAgain(page) {
  const dialog = page.getByRole('dialog', { name: 'Your session has ended' });
  await dialog.getByLabel('Password').fill(PASSWORD);
  await button(dialog, 'Login').click();
  await expect(dialog).toBeHidden();
}

test('a failed look at the session is retried three times before signing out', async ({
  context,
  server,
}) => {
  // Not the `page` fixture, since these retries are logged.
  const page = await context.newPage();
  const logged = [];
  page.on(
    'console',
    (message) => message.text().includes('auth/me') && logged.push(message.text()),
  );
  let failuresLeft = 3;
  await page.route('**/v1/auth/me', (route) => {
    if (failuresLeft === 0) return route.continue();
    return failuresLeft-- % 2 ? route.abort() : route.fulfill({ status: 503 });
  });
  const retries = [1, 2, 3].map((retry) => `Retry attempt ${retry}/3 for auth/me`);

  await openAs(page, server, await workspaceOwner(server));
  await expect(heading(page, 'Test Workspace')).toBeVisible();
  expect(logged.splice(0)).toEqual(retries);

  failuresLeft = 4;
  await page.reload();
  await expect(button(page, 'Login')).toBeVisible();
  expect(logged).toEqual([...retries, 'Maximum retry attempts reached for auth/me']);
  expect(await storageKeys(page)).toEqual([]);
});

test('going offline signs out only when nothing is unsaved, and coming back signs in', async ({
  context,
  server,
}) => {
  const page = await context.newPage();
  await page.clock.install();
  await openAs(page, server, await workspaceOwner(server), '/app/settings');
  await page.getByLabel('Workspace Name').fill('Half a na');
  await expect(page.getByText('No API keys')).toBeVisible();
  const failures = [];
  page.on('requestfailed', (request) => request.url().endsWith('/me') && failures.push(request));

  await context.setOffline(true);
  await page.clock.fastForward(60_000);
  await expect.poll(() => failures.length).toBe(1);
  await page.clock.runFor(5000);
  await expect(page.getByLabel('Workspace Name')).toHaveValue('Half a na');
  expect(failures).toHaveLength(1);

  await button(page, 'Discard').click();
  await page.clock.fastForward(60_000);
  await expect(button(page, 'Login')).toBeVisible();
  expect(await storageKeys(page)).toEqual([]);

  await context.setOffline(false);
  await expect(heading(page, 'Test Workspace')).toBeVisible();
});

test('the workspace is refreshed every 20 s, and the user and notifications every minute', async ({
  page,
  server,
}) => {
  const [owner, inviter] = await Promise.all([workspaceOwner(server), workspaceOwner(server)]);
  await page.clock.install();
  const listed = page.waitForResponse('**/get/notifications');
  await openAs(page, server, owner);
  await expect(heading(page, 'Test Workspace')).toBeVisible();
  await listed;

  await owner.client.workspaces.saveSettings({ name: 'Renamed' });
  await page.clock.fastForward(20_000);
  await expect(heading(page, 'Renamed')).toBeVisible();

  await owner.client.auth.saveProfile({ name: 'New Name' });
  await inviter.client.invitations.create(owner.email);
  await page.clock.fastForward(40_000);
  await expect(page.getByRole('banner')).toContainText('New Name');
  await expect(button(page, 'Notifications, some unseen')).toBeVisible();
});

test('two tabs keep their own workspaces, and sign out together', async ({
  page,
  context,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.client.workspaces.create({ name: 'Second', path: `second-${owner.workspace.path}` });
  await openAs(page, server, owner);
  await expect(heading(page, 'Test Workspace')).toBeVisible();

  const tab = await context.newPage();
  await tab.goto(server.url);
  await button(tab, 'Return to Workspaces').click();
  await expect(heading(tab, 'Workspaces')).toBeVisible();
  await owner.client.workspaces.choose(owner.workspace.id);
  await tab.reload();
  await button(tab, 'Second').click();
  await expect(heading(tab, 'Second')).toBeVisible();

  await owner.client.workspaces.choose(null);
  for (const each of [page, tab]) await each.reload();
  await expect(heading(page, 'Test Workspace')).toBeVisible();
  await expect(heading(tab, 'Second')).toBeVisible();

  await page.evaluate(() => localStorage.setItem('neighbour', 'kept'));
  expect(await storageKeys(page)).toEqual([
    'myworkspaces-storage',
    'neighbour',
    'user-storage',
    'workspace-storage',
  ]);
  await chooseFromUserMenu(page, 'Logout');
  await expectToast(page, 'Logged out successfully');
  await expect(button(tab, 'Login')).toBeVisible();
  expect(await storageKeys(page)).toEqual(['neighbour']);
});

test('the first call after a session has ended leads to the login page', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  // Otherwise the change feed, or a call that the page begins with, could be that first call.
  await page.route('**/storage/changes?*', (route) => route.abort());
  await openAs(page, server, owner);
  await expect(page.getByText('This folder is empty')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await owner.client.auth.logOut();

  await button(page, 'Notifications').click();
  await expect(page).toHaveURL(`${server.url}/app/login`);
});

test('unsaved settings outlast a few seconds of 502, and the end of the session', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await page.clock.install();
  await openAs(page, server, owner, '/app/settings');
  await page.getByLabel('Workspace Name').fill('Half a na');

  await page.route('**/v1/auth/me', (route) => route.fulfill({ status: 502 }));
  const failed = page.waitForResponse('**/v1/auth/me');
  await page.clock.fastForward(60_000);
  await failed;
  await page.clock.runFor(5000);
  await page.unrouteAll();

  await owner.client.auth.logOut();
  await page.clock.fastForward(20_000);
  await signInAgain(page);
  await expect(page.getByLabel('Workspace Name')).toHaveValue('Half a na');
  await button(page, 'Save Changes').click();
  await expect(heading(page, 'Half a na')).toBeVisible();
});

test("the editor's text outlasts the end of the session", async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a.txt', 'saved');
  await openAs(page, server, owner);
  await page.getByRole('row', { name: 'a.txt' }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await page.locator('.view-lines').click();
  await page.keyboard.type('!');

  await owner.client.auth.logOut();
  await button(page, 'Overwrite').click();
  await signInAgain(page);
  await expect(page.locator('.view-lines')).toHaveText('saved!');
  await button(page, 'Overwrite').click();
  await expectToast(page, 'Saved');
});

test('a workspace that is deleted while it is open gives way to the picker', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await page.clock.install();
  await openAs(page, server, owner);
  await expect(heading(page, 'Test Workspace')).toBeVisible();

  await owner.client.workspaces.delete({ name: 'Test Workspace' });
  await page.clock.fastForward(20_000);
  await expectToast(page, 'You no longer have access to that workspace');
  await expect(button(page, 'Create New Workspace')).toBeVisible();
  await expect(button(page, 'Test Workspace')).toBeHidden();
});
