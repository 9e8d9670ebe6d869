import { expect } from '@playwright/test';
import { photo } from '../testing/images';
import { lastCodeFor, PASSWORD, unverifiedUser, verifiedUser, visitor } from '../testing/people';
import {
  button,
  chooseFromUserMenu,
  expectAccessibleInBothThemes,
  expectToast,
  heading,
  logIn,
  spaced,
  stall,
  translate,
} from './console-steps';
import { openAs, test } from './fixtures';

const NEW_PASSWORD = 'a different passphrase';

const otherThan = (code) => (code === '000000' ? '111111' : '000000');

test('signing in tells a wrong password from a slow server, and takes an address as typed', async ({
  page,
  server,
}) => {
  const { email } = await verifiedUser(server);
  await page.clock.install();
  await page.goto(server.url);
  await logIn(page, email, 'not the password');
  await expectToast(page, 'Invalid email or password');

  await stall(page, '/auth/login');
  await logIn(page, email);
  await page.clock.fastForward(5000);
  await expectToast(page, 'Request timed out please try again later');

  await page.unrouteAll();
  await logIn(page, ` ${email.toUpperCase()} `);
  await expectToast(page, 'Logged in');
  await page.keyboard.press('Alt+T');
  await expect(page.locator('[data-sonner-toaster]')).toBeFocused();
  await expect(page.getByRole('banner')).toContainText(email);
});

test('signing up on a translated page says that it is slow, and then that it worked', async ({
  page,
  server,
}) => {
  await page.clock.install();
  await page.goto(`${server.url}/app/register`);
  await page.getByLabel('Name').fill('Ann');
  await page.getByLabel('Email').fill(`${crypto.randomUUID()}@bücher.example`);
  await page.getByLabel('Password').fill(PASSWORD);
  await translate(page);
  const waiting = new Promise((resolve) => page.route('**/auth/register', resolve));
  await button(page, 'Sign Up').click();
  const request = await waiting;
  await page.clock.fastForward(6000);
  await expectToast(page, 'This is taking longer than usual...');

  await request.continue();
  await expectToast(page, 'Welcome!');
  await expect(page.getByRole('banner')).toContainText('@bücher.example');
});

test('an unverified user gets no further than the code, which may be pasted with a space', async ({
  page,
  server,
}) => {
  const user = await unverifiedUser(server);
  await openAs(page, server, user);
  await expect(page).toHaveTitle('Verify your account · Stowage');
  await expect(heading(page, 'Workspaces')).toBeHidden();
  await expectAccessibleInBothThemes(page);
  await page.getByRole('button', { name: 'not verified' }).click();
  await expectToast(page, 'The code was not mailed');
  const code = await lastCodeFor(server, user.email);
  const input = page.getByRole('textbox', { name: 'Verification code' });

  // Opening the dialog again, even after a reload, leaves that code alive.
  await page.reload();
  await page.getByRole('button', { name: 'not verified' }).click();
  await expect(input).toBeFocused();
  await page.keyboard.type('1۲ab3');
  await expect(input).toHaveValue('123');
  await expect(button(page, 'Verify')).toBeDisabled();
  await expectAccessibleInBothThemes(page);
  await input.fill(spaced(otherThan(code)));
  await page.keyboard.press('Enter');
  await expectToast(page, 'Invalid code');

  await page.evaluate((text) => navigator.clipboard.writeText(text), spaced(code));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(input).toHaveValue(code);
  await page.keyboard.press('Enter');
  await expectToast(page, 'Verification successful');
  await expect(heading(page, 'Workspaces')).toBeVisible();
});

test('a forgotten password is reset in three steps, which ends other sessions', async ({
  page,
  server,
}) => {
  const user = await verifiedUser(server);
  const dialog = page.getByRole('dialog');
  async function enter(text) {
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await page.goto(server.url);
  await button(page, 'Forgot Password?').click();

  await expect(dialog.getByLabel('Email')).toBeFocused();
  await expectAccessibleInBothThemes(page);
  await enter('nobody@example.com');
  await expectToast(page, 'Invalid email');
  await enter(` ${user.email.toUpperCase()} `);
  await expectToast(page, 'The code was not mailed');

  await expect(dialog).toContainText(`code for ${user.email}`);
  const code = await lastCodeFor(server, user.email, 'password reset');
  await page.keyboard.press('Escape');
  await button(page, 'Forgot Password?').click();
  await expect(dialog.getByLabel('Verification code')).toBeFocused();
  await enter(otherThan(code));
  await expectToast(page, 'Invalid OTP');
  await enter(spaced(code));
  await expectToast(page, 'OTP verified');

  await expect(dialog.getByLabel('New Password')).toBeFocused();
  await expectAccessibleInBothThemes(page);
  await enter('short');
  await expectToast(page, 'An error occured');
  await expect(dialog.getByRole('alert')).toHaveText('Must have at least 8 characters');
  await enter(NEW_PASSWORD);
  await expectToast(page, 'Password reset');
  await expect(dialog.getByLabel('Email')).toBeVisible();
  await expectAccessibleInBothThemes(page);
  expect((await user.client.auth.me()).status).toBe(401);

  await button(page, 'Back to sign in').click();
  await logIn(page, user.email, NEW_PASSWORD);
  await expect(heading(page, 'Workspaces')).toBeVisible();
});

test('User Settings saves a name and a picture, and keeps the edits when it cannot', async ({
  page,
  server,
}) => {
  const user = await verifiedUser(server);
  const header = page.getByRole('banner');
  async function choosePicture(name, mimeType, buffer) {
    const opened = page.waitForEvent('filechooser');
    await button(page, 'Change Profile Picture').click();
    await (await opened).setFiles({ name, mimeType, buffer });
  }
  await openAs(page, server, user);
  await chooseFromUserMenu(page, 'Settings');
  await expect(page.getByLabel('Email')).toHaveValue(user.email);
  await expect(page.getByLabel('Email')).not.toBeEditable();
  await page.getByLabel('Name').fill('<b>x</b>');

  await choosePicture('notes.txt', 'text/plain', Buffer.from('text'));
  await expect(page.getByText('notes.txt is not an image.')).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await choosePicture('broken.png', 'image/png', Buffer.from('text'));
  await button(page, 'Save changes').click();
  await expectToast(page, 'Failed to update profile');

  await choosePicture('me.jpg', 'image/jpeg', await photo());
  await page.route('**/saveprofile', (route) => route.abort(), { times: 1 });
  await button(page, 'Save changes').click();
  await expectToast(page, 'Error updating profile.');

  await button(page, 'Save changes').click();
  await expectToast(page, 'Profile updated successfully!');
  await expect(header).toContainText('<b>x</b>');
  await expect(header.getByRole('button').locator('img')).toHaveJSProperty('naturalWidth', 100);

  await chooseFromUserMenu(page, 'Settings');
  await button(page, 'Remove').click();
  await button(page, 'Save changes').click();
  // An open dialog hides the header from queries by role, and they would find nothing.
  await expect(header).toBeVisible();
  await expect(header.getByRole('button').locator('img')).toHaveCount(0);
});

test('changing a password takes the current one', async ({ page, server }) => {
  const user = await verifiedUser(server);
  await openAs(page, server, user);
  await chooseFromUserMenu(page, 'Settings');
  await button(page, 'Change Password').click();

  await page.getByLabel('New Password').fill(NEW_PASSWORD);
  await page.getByLabel('Current Password').fill('a guess');
  await page.keyboard.press('Enter');
  await expect(page.getByText('This is not your current password.')).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await page.getByLabel('Current Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expectToast(page, 'Password changed');
  await expect(page.getByRole('dialog', { name: 'User Settings' })).toBeVisible();
  const { auth } = visitor(server).client;
  await auth.me();
  expect((await auth.logIn({ email: user.email, password: NEW_PASSWORD })).ok).toBe(true);
});
