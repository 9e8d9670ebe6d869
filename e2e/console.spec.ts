import { expect } from '@playwright/test';
import { PASSWORD, verifiedUser, workspaceOwner } from '../testing/people';
import {
  button,
  chooseFromUserMenu,
  expectAccessibleInBothThemes,
  expectToast,
  heading,
  logIn,
  stall,
  upload,
} from './console-steps';
import { openAs, test } from './fixtures';

test('unknown addresses lead to the login page and then to the page that was asked for', async ({
  page,
  server,
}) => {
  const { email } = await workspaceOwner(server);
  for (const route of ['/', '/app', '/app/nowhere', '/app/members']) {
    await page.goto(server.url + route);
    await expect(page).toHaveURL(`${server.url}/app/login`);
  }
  await expect(page).toHaveTitle('Login · Stowage');
  await expectAccessibleInBothThemes(page);

  await logIn(page, email);
  await expect(page).toHaveURL(`${server.url}/app/members`);
  for (const route of ['/app', '/app/login', '/app/register', '/app/storage/deeper']) {
    await page.goto(server.url + route);
    await expect(page).toHaveURL(`${server.url}/app/storage`);
  }
  await expect(page).toHaveTitle('Storage · Test Workspace · Stowage');
});

test('the login page needs at most 150 kB of compressed script', async ({ page, server }) => {
  await page.goto(`${server.url}/app/login`, { waitUntil: 'networkidle' });
  await expect(button(page, 'Login')).toBeVisible();

  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  expect(scripts.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
});

test('a narrow screen shows a notice, and what was typed is there when it widens', async ({
  page,
  server,
}) => {
  await openAs(page, server, await verifiedUser(server));
  await chooseFromUserMenu(page, 'Settings');
  await page.getByLabel('Name').fill('Half a na');
  const notice = page.getByText('Mobile access is unavailable');

  await page.setViewportSize({ width: 639, height: 800 });
  await expect(notice).toBeVisible();
  await expect(page.getByLabel('Name')).toBeHidden();
  await expect(page.getByText('Create New Workspace')).toBeHidden();

  await page.setViewportSize({ width: 640, height: 800 });
  await expect(notice).toBeHidden();
  await expect(page.getByLabel('Name')).toHaveValue('Half a na');

  await page.setViewportSize({ width: 375, height: 800 });
  await page.reload();
  await expect(heading(page, 'Mobile access is unavailable')).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test('a desktop that is zoomed to 250% is not taken for a phone', async ({ browser, server }) => {
  const page = await browser.newPage({
    viewport: { width: 512, height: 288 },
    deviceScaleFactor: 2.5,
  });
  await openAs(page, server, await workspaceOwner(server), '/app/members');
  await expect(button(page, 'Invite People')).toBeVisible();
  await page.close();
});

test('the sidebar shows usage and the present page, collapses, and opens under the pointer', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a.bin', 'x'.repeat(1536));
  await page.clock.install();
  await openAs(page, server, owner);
  const sidebar = page.getByRole('complementary');
  const leave = () => page.mouse.move(900, 300);
  const enter = () => page.mouse.move(20, 400);

  await expect(sidebar).toContainText('1.5 KB / 10 GB');
  await expect(sidebar.locator('[aria-current=page]')).toHaveText('Storage');
  await expect(sidebar).toHaveCSS('width', '256px');

  await page.clock.setFixedTime(Date.now());
  await button(page, 'Close Sidebar').click();
  await leave();
  await enter();
  await expect(sidebar).toHaveCSS('width', '56px');
  await expect(button(page, 'Return to Workspaces')).toHaveText('');
  await expectAccessibleInBothThemes(page);

  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 301);
  await leave();
  await enter();
  await expect(sidebar).toHaveCSS('width', '256px');
  await leave();
  await expect(sidebar).toHaveCSS('width', '56px');

  await button(page, 'Toggle Sidebar').click();
  await leave();
  await expect(sidebar).toHaveCSS('width', '256px');
});

test('a workspace loads behind a bar, which gives up after six seconds', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await page.clock.install();
  await openAs(page, server, owner);
  await button(page, 'Return to Workspaces').click();
  await expect(page).toHaveTitle('Workspaces · Stowage');
  expect((await owner.client.auth.me()).data.workspaceId).toBeNull();
  await button(page, 'Notifications').click();
  await expect(page.getByText('No notifications')).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press('Escape');

  await stall(page, `/workspace/get/${owner.workspace.id}`);
  await button(page, 'Test Workspace').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '20');
  await page.clock.fastForward(6000);
  await expectToast(page, 'Loading workspace is timed out. Please try again.');

  await page.unrouteAll();
  await button(page, 'Test Workspace').click();
  await expectToast(page, 'Workspace loaded successfully');
  await expect(heading(page, 'Test Workspace')).toBeVisible();
});

test('leaving a workspace asks first while a file is uploading', async ({ page, server }) => {
  await openAs(page, server, await workspaceOwner(server));
  await stall(page, '/cdn/storage/upload');
  await button(page, 'Upload Files').first().click();
  const started = page.waitForRequest('**/upload');
  await page
    .getByLabel('click to select')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('a') });
  await started;
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Members' }).click();
  await expect(button(page, 'Invite People')).toBeVisible();

  await button(page, 'Return to Workspaces').click();
  await expect(page.getByRole('dialog', { name: 'Uploads are under way' })).toBeVisible();
  await button(page, 'Stop and leave').click();
  await expect(heading(page, 'Workspaces')).toBeVisible();
});

test('Back asks first while the editor has unsaved text, also during an upload', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a.txt', 'saved');
  await openAs(page, server, owner, '/app/members');
  await page.getByRole('link', { name: 'Storage' }).click();
  await stall(page, '/cdn/storage/upload');
  const started = page.waitForRequest('**/upload');
  await upload(page, 'b.txt', 'b');
  await started;
  await page.keyboard.press('Escape');
  await page.getByRole('row', { name: 'a.txt' }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  const text = page.locator('.view-lines');
  await text.click();
  await page.keyboard.type('!');
  await expect(text).toHaveText('saved!');

  await page.evaluate(() => history.back());
  await button(page.getByRole('dialog', { name: 'You have unsaved changes' }), 'Cancel').click();
  await expect(text).toHaveText('saved!');
  await page.evaluate(() => history.back());
  await button(page, 'Discard and leave').click();
  await expect(button(page, 'Invite People')).toBeVisible();
});

test('Back returns to a search, and the grid view outlasts a reload', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/reports/a.txt');
  await openAs(page, server, owner);
  const search = page.getByPlaceholder('Search files...');
  await search.pressSequentially('repo');
  await expect(page).toHaveURL(/search=repo$/);
  await page.getByRole('row', { name: 'reports' }).first().click();
  await expect(page).toHaveURL(/path=%2Freports$/);
  await expect(search).toHaveValue('');
  await page.goBack();
  await expect(search).toHaveValue('repo');

  await button(page, 'Show as grid').click();
  await page.reload();
  await expect(button(page, 'Show as list')).toBeVisible();
});

test('a chosen theme beats the system one, from before the app has loaded', async ({
  page,
  server,
}) => {
  const DARK_CANVAS = 'rgb(14, 14, 16)';
  await openAs(page, server, await verifiedUser(server));
  await page.getByRole('button', { name: 'Test User' }).click();
  await expect(page.getByRole('menuitemradio', { name: 'System theme' })).toBeChecked();
  await expectAccessibleInBothThemes(page);
  await page.getByRole('menuitemradio', { name: 'Dark theme' }).click();
  await expect(page.locator('.app')).toHaveCSS('background-color', DARK_CANVAS);

  await page.route('**/static/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.reload();
  await expect(page.locator('#root')).toBeEmpty();
  await expect(page.locator('html')).toHaveCSS('background-color', DARK_CANVAS);

  await page.unrouteAll();
  await page.reload();
  await chooseFromUserMenu(page, 'System theme');
  await expect(page.locator('.app')).not.toHaveCSS('background-color', DARK_CANVAS);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('.app')).toHaveCSS('background-color', DARK_CANVAS);
});

test('a page that cannot be loaded fails in its place, and the shell on the error screen', async ({
  page,
  server,
}) => {
  await page.route('**/static/workspace-layout-*.js', (route) => route.abort());
  await openAs(page, server, await workspaceOwner(server));
  await expect(heading(page, 'Unexpected Application Error!')).toBeVisible();
  await expect(page.getByText('Failed to fetch dynamically imported module')).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(heading(page, 'Test Workspace')).toBeVisible();

  // React reports what its boundaries catch.
  page.removeAllListeners('console');
  await page.route('**/static/members-page-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Members' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('table').first()).toBeVisible();
});

test('the keyboard alone goes from signing in to signing out', async ({ page, server }) => {
  const user = await verifiedUser(server);
  const { keyboard } = page;
  const link = (name) => page.getByRole('link', { name });
  async function use(control, key = 'Enter') {
    await expect(control).toBeVisible();
    for (let tabs = 0; !(await control.evaluate((it) => it.matches(':focus-visible'))); tabs++) {
      expect(tabs, `Tab never reaches ${control}`).toBeLessThan(40);
      // Not round through the browser's own controls, which hand the focus back in their own time.
      const isBehind = await control.evaluate(
        (it) =>
          it.compareDocumentPosition(document.activeElement) === it.DOCUMENT_POSITION_FOLLOWING,
      );
      await keyboard.press(isBehind ? 'Shift+Tab' : 'Tab');
    }
    await keyboard.press(key);
  }

  await page.goto(server.url);
  await expect(page.getByLabel('Email')).toBeFocused();
  await keyboard.type(user.email);
  await keyboard.press('Tab');
  await keyboard.type(`${PASSWORD}\n`);

  await use(button(page, 'Create New Workspace'));
  await expect(page.getByLabel('Name')).toBeFocused();
  await keyboard.type('Keyboard\n');

  await use(link('Members'));
  await use(button(page, 'Invite People'));
  await expect(page.getByPlaceholder('Enter Email')).toBeFocused();
  await keyboard.type('guest@example.com\n');
  await expect(button(page, 'Invite People')).toBeFocused();
  await use(button(page, 'Revoke'));
  await expectToast(page, 'Invitation revoked');

  await use(link('Analytics'));
  await use(page.getByRole('button', { name: 'Average Memory Usage' }));
  await use(page.getByLabel('As Percentage'), 'ArrowRight');
  await use(page.getByRole('application'), 'ArrowRight');
  await expect(page.locator('.stw-traffic-readout')).toContainText('0 B');

  await use(link('Settings'));
  await use(page.getByRole('radio', { name: 'LRU' }), 'ArrowRight');
  await use(button(page, 'Save Changes'));
  await expectToast(page, 'Changes Saved');
  expect((await user.client.workspaces.list()).data).toMatchObject([{ cacheAlgorithm: 'LFU' }]);

  const userButton = page.getByRole('button', { name: user.email });
  await use(userButton);
  await use(page.getByRole('menuitem', { name: 'Settings' }));
  await use(button(page, 'Change Password'));
  await use(page.getByLabel('Current Password'), 'Escape');
  await expect(button(page, 'Change Password')).toBeFocused();
  await keyboard.press('Escape');
  await expect(userButton).toBeFocused();
  await keyboard.press('Enter');
  await use(page.getByRole('menuitem', { name: 'Settings' }), 'End');
  await expect(page.getByRole('menuitem', { name: 'Logout' })).toBeFocused();
  await keyboard.press('Enter');
  await expect(button(page, 'Login')).toBeVisible();
});
