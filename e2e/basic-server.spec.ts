import { expect } from '@playwright/test';
import { startBasicProxy } from '../testing/basic-proxy';
import { photo } from '../testing/images';
import { invitationLinkFor, verifiedUser, workspaceOwner } from '../testing/people';
import { button, expectToast, logIn } from './console-steps';
import { test as base, expectAccessible, openAs } from './fixtures';

const test = base.extend({
  async basic({ server }, use) {
    const basic = await startBasicProxy(server);
    await use(basic);
    basic.stop();
    // A client asks for these before it knows what the server lacks.
    const questions = ['GET /config', 'GET /actor', 'GET /cdn/storage/list'];
    expect(basic.refused.filter((call) => !questions.includes(call))).toEqual([]);
  },
});

const row = (page, name) => page.getByRole('row', { name });

async function choose(page, name, action) {
  await row(page, name).click({ button: 'right' });
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

test('files are managed on a server with only the basic calls', async ({ page, server, basic }) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/site/app.css', 'a { color: red }');
  await page.goto(basic.url);
  await logIn(page, owner.email);

  await row(page, 'site').click({ button: 'right' });
  await expect(page.getByRole('menuitem')).toHaveText([
    ...['Open', 'Details', 'Rename', 'Copy uuid', 'Move', 'Delete'],
  ]);
  await page.getByRole('menuitem', { name: 'Open' }).click();
  await expect(row(page, 'app.css')).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Modified' })).toHaveCount(0);

  await button(page, 'Upload Files').click();
  const file = { name: 'sun.jpg', mimeType: 'image/jpeg', buffer: await photo() };
  await page.getByLabel('click to select').setInputFiles(file);
  await expectToast(page, 'sun.jpg uploaded successfully');
  await page.keyboard.press('Escape');
  await expect(row(page, 'sun.jpg').locator('img')).toHaveJSProperty('naturalWidth', 48);

  await choose(page, 'app.css', 'Edit');
  await button(page, 'Minify Code').click();
  await expect(page.locator('.view-lines')).toHaveText('a{color:red}');
  await button(page, 'Save as new').click();
  await expectToast(page, 'Saved');
  await button(page, 'Cancel').click();

  await choose(page, 'app.css', 'Details');
  const details = page.getByRole('complementary', { name: 'Details' });
  await expect(details).toContainText('a{color:red}');
  await expect(details.getByRole('heading')).toHaveText(['app.css', 'Version history']);
  await expectAccessible(page);

  await choose(page, 'app.css', 'Delete');
  await expectToast(page, 'File deleted');
  await expect(button(page, 'Undo')).toHaveCount(0);
  await button(page, 'Open Trash').click();
  await page.getByRole('checkbox', { name: 'Select all' }).click();
  await button(page, 'Restore').click();
  await expectToast(page, '2 items restored');
  expect(await owner.contents()).toEqual(['/site/app.css@2', '/site/app.css@1', '/site/sun.jpg@1']);
});

test('members, settings and traffic work there too', async ({ page, server, basic }) => {
  const [owner, guest] = [await workspaceOwner(server), await verifiedUser(server, 'Test Guest')];
  await owner.upload('/a.txt');
  await openAs(page, basic, owner, '/app/members');
  await button(page, 'Invite People').click();
  await page.getByPlaceholder('Enter Email').fill(guest.email);
  await button(page, 'Invite').click();
  await expectToast(page, 'User invited successfully');
  await expect(page.getByText('Pending Invitations')).toHaveCount(0);

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Workspace Name').fill('Renamed');
  await button(page, 'Create New Key').click();
  await button(page, 'Save Changes').click();
  await expectToast(page, 'Changes Saved');
  await expect(button(page, 'Copy Key')).toBeVisible();
  await expect(page.getByText(/API Keys|Purge Cache|Delete Workspace/)).toHaveCount(0);

  await expect(async () => {
    await page.goto(`${basic.url}/app/analytics`);
    await expect(row(page, '/a.txt')).toBeVisible({ timeout: 5000 });
  }).toPass();
  await expect(page.getByText('Uploads to Workspace').first().locator('..')).toContainText('1');
  await expect(page.getByText('Top Files')).toHaveCount(0);

  await page.context().clearCookies();
  await openAs(page, basic, guest, new URL(await invitationLinkFor(server, guest.email)).pathname);
  await button(page, 'Accept Invitation').click();
  await page.getByRole('link', { name: 'Members' }).click();
  await expect(page.getByRole('row')).toHaveText([/Role/, /Owner/, /Test Guest.*Member/]);
});

test('two tabs there keep to their own workspaces', async ({ context, server, basic }) => {
  const owner = await workspaceOwner(server);
  const { workspaces } = owner.client;
  const { data: other } = await workspaces.create({ name: 'B', path: `${owner.workspace.path}b` });
  const tabs = [];
  for (const { id } of [owner.workspace, other]) {
    await workspaces.choose(id);
    tabs.push(await context.newPage());
    await openAs(tabs.at(-1), basic, owner);
    await button(tabs.at(-1), 'Upload Files').click();
  }

  await Promise.all(
    tabs.map(async (tab, index) => {
      const files = [1, 2, 3, 4, 5, 6].map((n) => ({
        name: `${index}-${n}.txt`,
        mimeType: 'text/plain',
        buffer: Buffer.from('x'),
      }));
      await tab.getByLabel('click to select').setInputFiles(files);
      await expectToast(tab, '6 files uploaded successfully');
    }),
  );
  await workspaces.choose(other.id);
  expect(await owner.names()).toEqual([1, 2, 3, 4, 5, 6].map((n) => `1-${n}.txt`));
});
