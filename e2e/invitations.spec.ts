import { expect } from '@playwright/test';
import {
  invitationLinkFor,
  lastCodeFor,
  PASSWORD,
  verifiedUser,
  workspaceOwner,
} from '../testing/people';
import { startBuiltServer } from './built-server';
import { button, expectAccessibleInBothThemes, expectToast, heading, logIn } from './console-steps';
import { openAs, test } from './fixtures';

test('two people: invite, accept from the bell, promote and kick', async ({
  browser,
  page: guestPage,
  server,
}) => {
  const ownerPage = await browser.newPage();
  const owner = await workspaceOwner(server, '<b>x</b>');
  const guest = await verifiedUser(server, 'Test Guest');
  await owner.client.workspaces.saveSettings({ name: '=1+1 <i>y</i>' });
  await owner.upload('/plan.txt');
  const guestRow = (viewer) => viewer.getByRole('row', { name: 'Test Guest' });

  await test.step('invite', async () => {
    await openAs(ownerPage, server, owner);
    await ownerPage.getByRole('link', { name: 'Members' }).click();
    await expect(ownerPage).toHaveTitle('Members · =1+1 <i>y</i> · Stowage');
    await button(ownerPage, 'Invite People').click();
    await ownerPage.getByPlaceholder('Enter Email').fill(` ${guest.email.toUpperCase()} `);
    await button(ownerPage, 'Invite').click();
    await expectToast(ownerPage, 'Invited, but no mail has gone out');
  });

  await test.step('accept', async () => {
    await openAs(guestPage, server, guest);
    await button(guestPage, 'Notifications, some unseen').click();
    await expect(guestPage.getByRole('dialog')).toContainText('<b>x</b>');
    await expect(button(guestPage, 'Notifications')).toBeVisible();
    expect((await guest.client.notifications.list()).data).toMatchObject([{ seen: true }]);
    await expectAccessibleInBothThemes(guestPage);

    await guestPage.getByRole('link', { name: 'View invitation' }).click();
    await expect(guestPage.getByText('<b>x</b> invited you to join =1+1 <i>y</i>.')).toBeVisible();
    await expectAccessibleInBothThemes(guestPage);
    const refused = [];
    guestPage.on(
      'response',
      (response) => response.status() >= 400 && refused.push(response.url()),
    );
    await button(guestPage, 'Accept Invitation').click();
    await expectToast(guestPage, 'Invitation accepted successfully');
    await expect(guestPage.getByRole('row', { name: 'plan.txt' })).toBeVisible();
    expect(refused).toEqual([]);
  });

  await test.step('promote', async () => {
    await ownerPage.reload();
    await guestRow(ownerPage).getByRole('button', { name: 'Promote' }).click();
    await expectToast(ownerPage, 'Member promoted to admin');
    await guestPage.getByRole('link', { name: 'Members' }).click();
    await expect(guestRow(guestPage)).toContainText('Admin');
  });

  await test.step('kick', async () => {
    await guestRow(ownerPage).getByRole('button', { name: 'Kick' }).click();
    await button(ownerPage.getByRole('dialog'), 'Kick').click();
    await expectToast(ownerPage, 'Member kicked from workspace');
    expect((await guest.client.workspaces.get(owner.workspace.id)).status).toBe(404);

    await guestPage.getByRole('link', { name: 'Storage' }).click();
    await expectToast(guestPage, 'You no longer have access to that workspace');
    await expect(heading(guestPage, 'Workspaces')).toBeVisible();
    await expect(guestPage.getByText('=1+1')).toBeHidden();
  });
  await ownerPage.close();
});

test('on a server that is by invitation only, a newcomer on a phone accepts once, registers and verifies', async ({
  page,
}) => {
  const server = await startBuiltServer({ REGISTRATION: 'invite' });
  try {
    const email = 'newcomer@example.com';
    const owner = await workspaceOwner(server);
    await owner.client.invitations.create(email);
    const link = await invitationLinkFor(server, email);

    await page.goto(`${server.url}/app/register`);
    await expect(page.getByText('This server is by invitation only.')).toBeVisible();
    await expectAccessibleInBothThemes(page);

    await page.setViewportSize({ width: 375, height: 800 });
    await page.goto(link);
    await expect(heading(page, 'Invitation to the workspace')).toBeVisible();
    await expectAccessibleInBothThemes(page);
    await button(page, 'Accept Invitation').click();
    await expect(page.getByLabel('Email')).toHaveValue(email);
    await page.getByLabel('Name').fill('Test Newcomer');
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Sign Up').click();
    await expectToast(page, 'Welcome!');

    await page.getByRole('button', { name: 'not verified' }).click();
    await expectToast(page, 'The code was not mailed');
    await page.keyboard.type(await lastCodeFor(server, email));
    await page.keyboard.press('Enter');
    await expectToast(page, 'Invitation accepted successfully');
    await page.setViewportSize({ width: 1280, height: 800 });
    await expect(heading(page, 'Test Workspace')).toBeVisible();

    await page.goto(link);
    await expect(heading(page, 'Invalid Invitation')).toBeVisible();
    await expect(page.getByText('This invitation link is invalid or has expired.')).toBeVisible();
    await expectAccessibleInBothThemes(page);
  } finally {
    await page.goto('about:blank');
    await server.stop();
  }
});

test('someone signed in under another address is told so, and can switch', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  const [invited, other] = await Promise.all([verifiedUser(server), verifiedUser(server)]);
  await owner.client.invitations.create(invited.email);
  const link = await invitationLinkFor(server, invited.email);

  await openAs(page, server, other, new URL(link).pathname);
  await expect(
    page.getByText(`is for ${invited.email}, and you are signed in as ${other.email}`),
  ).toBeVisible();
  await expect(button(page, 'Accept Invitation')).toBeHidden();
  await expectAccessibleInBothThemes(page);

  await button(page, 'Switch account').click();
  await page.getByRole('link', { name: 'Sign in' }).click();
  await expect(page.getByText('Sign in to join Test Workspace.')).toBeVisible();
  await logIn(page, invited.email);
  await expect(page).toHaveURL(link);

  const [pending] = (await owner.client.invitations.list()).data;
  await expect(button(page, 'Accept Invitation')).toBeVisible();
  await owner.client.invitations.revoke(pending.id);
  await button(page, 'Accept Invitation').click();
  await expectToast(page, 'Failed to accept invitation.');
  await expect(heading(page, 'Invalid Invitation')).toBeVisible();
  await expectToast(page, 'Invalid Invitation.');
});
