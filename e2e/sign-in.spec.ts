import { expect } from '@playwright/test';
import { unwrap } from '../packages/api-client/src/index';
import { codeAt } from '../testing/authenticator';
import { startIssuer } from '../testing/issuer';
import { PASSWORD, verifiedUser, visitor, workspaceOwner } from '../testing/people';
import { startBuiltServer } from './built-server';
import {
  button,
  chooseFromUserMenu,
  expectAccessibleInBothThemes,
  expectToast,
  heading,
  logIn,
  spaced,
} from './console-steps';
import { expectAccessible, openAs, test } from './fixtures';

test('a person turns a second factor on, signs in with it, ends a session and deletes their account', async ({
  page,
  server,
}) => {
  const person = await verifiedUser(server);
  const dialog = page.getByRole('dialog').last();
  await openAs(page, server, person);
  await chooseFromUserMenu(page, 'Security');
  await button(dialog, 'Turn On').click();
  await page.getByLabel('Current Password').fill(PASSWORD);
  await button(page, 'Continue').click();
  await expect(page.getByAltText('QR code')).toBeVisible();
  const secret = await dialog.locator('code').textContent();
  await page.getByLabel('Authenticator Code').fill(spaced(codeAt(secret, Date.now())));
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Recovery Codes')).toBeVisible();
  const codes = await dialog.getByRole('listitem').allTextContents();
  await button(page, 'Done').click();
  await expect(button(dialog, 'Turn Off')).toBeFocused();

  const { auth } = visitor(server).client;
  await auth.logIn({ email: person.email, password: PASSWORD });
  await unwrap(auth.finishLogIn(codes[0]));
  await button(dialog, 'Sign Out').first().click();
  await logIn(page, person.email);
  await page.getByLabel('Authenticator Code').fill(codes[0]);
  await button(page, 'Verify').click();
  await expectToast(page, 'Invalid code');
  await page.getByLabel('Authenticator Code').fill(codeAt(secret, Date.now() + 30_000));
  await button(page, 'Verify').click();

  await chooseFromUserMenu(page, 'Security');
  await expect(dialog).toContainText('9 recovery codes left');
  await expect(dialog.getByRole('listitem')).toHaveText([/on Linux This browser/, /Last used/]);
  await expectAccessibleInBothThemes(page);
  await button(dialog, 'Sign Out').last().click();
  await expectToast(page, 'Session ended');
  expect((await auth.me()).status).toBe(401);

  await button(page, 'Delete Account').click();
  await page.getByLabel('to confirm').fill(person.email);
  await page.getByLabel('Current Password').fill(PASSWORD);
  await page.getByLabel('Authenticator Code').fill(codes[1]);
  await page.keyboard.press('Enter');
  await expectToast(page, 'Your account is deleted');
  await logIn(page, person.email);
  await expectToast(page, 'Invalid email or password');
});

test('unsaved work waits through a password and a code when the session has ended', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  const { security, auth } = owner.client;
  const { secret } = await unwrap(security.prepareSecondFactor({ password: PASSWORD }));
  const [code] = await unwrap(security.enableSecondFactor(codeAt(secret, Date.now())));
  await openAs(page, server, owner, '/app/settings');
  await page.getByLabel('Workspace Name').fill('Half a na');
  // Or a call that the page begins with could meet the session's end before Save does.
  await page.waitForLoadState('networkidle');
  await auth.logOut();
  await button(page, 'Save Changes').click();

  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Login').click();
  await page.getByLabel('Authenticator Code').fill(code);
  await button(page, 'Login').click();
  await button(page, 'Save Changes').click();
  await expect(heading(page, 'Half a na')).toBeVisible();
});

test('single sign-on says why it failed, and leads to the page that was asked for', async ({
  page,
}) => {
  const issuer = await startIssuer();
  const server = await startBuiltServer({ ...issuer.env, PASSWORD_SIGN_IN: 'false' });
  issuer.admit(server);
  issuer.accounts.set('ada', { email: 'ada@example.com', email_verified: true, name: 'Ada' });
  async function signOnAs(account) {
    await button(page, 'Continue with Acme ID').click();
    await page.getByLabel('Account').fill(account);
    await button(page, 'Continue').click();
  }

  try {
    await page.goto(`${server.url}/app/activity?range=7d`);
    await signOnAs('a stranger');
    await expect(page.getByRole('alert')).toHaveText(/did not let you in/);
    await expect(page.getByLabel('Password')).toHaveCount(0);
    await expectAccessible(page);
    await signOnAs('ada');
    await expect(page.getByRole('banner')).toContainText('ada@example.com');
    await expect(page).toHaveURL(`${server.url}/app/activity?range=7d`);
  } finally {
    await page.goto('about:blank');
    await server.stop().finally(issuer.stop);
  }
});
