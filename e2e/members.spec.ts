import { expect } from '@playwright/test';
import { verifiedUser, workspaceOwner } from '../testing/people';
import { expectAccessible, openAs, test } from './fixtures';
import { startPartnerSite } from './partner-site';

test('invite, promote, demote and kick', async ({ page, server }) => {
  const [owner, guest] = await Promise.all([workspaceOwner(server), verifiedUser(server)]);
  const row = page.getByRole('table', { name: 'Members' }).getByRole('row', { name: guest.email });
  await openAs(page, server, owner, '/app/members');

  await page.getByRole('button', { name: 'Invite People' }).click();
  await page.getByPlaceholder('Enter Email').fill(` ${guest.email.toUpperCase()} `);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table', { name: 'Pending Invitations' })).toContainText(guest.email);

  const [{ invitationToken }] = (await guest.client.notifications.list()).data;
  await guest.client.invitations.accept(invitationToken);
  await owner.client.invitations.create('someone.else@example.com');
  await page.reload();

  await row.getByRole('button', { name: 'Promote' }).dblclick({ delay: 100 });
  await expect(row.getByRole('cell', { name: 'Admin' })).toBeVisible();
  await expectAccessible(page);
  await row.getByRole('button', { name: 'Demote' }).click();
  await expect(row.getByRole('button', { name: 'Promote' })).toBeVisible();
  await row.getByRole('button', { name: 'Kick' }).dblclick();
  await expect(page.getByText('No API key will be revoked.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Kick' }).click();
  await expect(row).toBeHidden();
  expect((await guest.client.workspaces.get(owner.workspace.id)).status).toBe(404);
});

test('a member leaves, and is back at the picker', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await openAs(page, server, await owner.addMember('member'), '/app/members');
  await page.getByRole('button', { name: 'Leave Workspace' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Leave', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Workspaces' })).toBeVisible();
  await expect(page.getByText('Test Workspace')).toBeHidden();
});

test('the built widgets work on another site, under a token', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember('member');
  const permissions = ['members:read', 'members:manage', 'settings:read', 'settings:manage'];
  const site = await startPartnerSite({
    mintToken: () => owner.mintToken({ permissions }),
    imports: `import { CdnProvider, MemberTable, WorkspaceSettings } from '@stowage/react-workspace';
      import '@stowage/react-workspace/styles.css';`,
    jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}>
      <MemberTable /><WorkspaceSettings /></CdnProvider>`,
  });
  await page.goto(site.url);

  await page.getByRole('button', { name: 'Kick' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Kick' }).click();
  await expect(page.getByText(member.email)).toHaveCount(0);
  await page.getByLabel('Workspace Name').fill('Renamed');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Changes Saved')).toBeVisible();
  site.stop();

  const { data } = await owner.client.workspaces.get(owner.workspace.id);
  expect(data).toMatchObject({ name: 'Renamed', memberIds: [owner.id] });
});
