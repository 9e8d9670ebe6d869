import { expect } from '@playwright/test';
import { PASSWORD } from '../testing/people';
import { expectAccessible } from './fixtures';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const heading = (page, name) => page.getByRole('heading', { name, exact: true });

export async function expectToast(page, title) {
  const toasts = page.locator('[data-sonner-toast]');
  await expect(toasts.getByText(title, { exact: true }).first()).toBeVisible();
}

export async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // Colours fade from one theme to the other, and axe would measure them midway.
    await page.evaluate(() => {
      const fades = document.getAnimations().filter((each) => each instanceof CSSTransition);
      return Promise.allSettled(fades.map(({ finished }) => finished));
    });
    await expectAccessible(page);
  }
}

export async function logIn(page, email, password = PASSWORD) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Login').click();
}

export async function chooseFromUserMenu(page, item) {
  await page.getByRole('banner').getByRole('button', { name: '@' }).click();
  await page.getByRole('menu').getByText(item, { exact: true }).click();
}

/** Opens the upload dialog and gives it a text file. The dialog stays open. */
export async function upload(page, name, text) {
  await button(page, 'Upload Files').first().click();
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.getByLabel('click to select').setInputFiles(file);
}

/** A code as a mail client or a person may space it: `123 456`. */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** Leaves every request to a route unanswered. */
export async function stall(page, route) {
  await page.route(`**/v1${route}`, () => {});
}

/** Does to the page what a browser's translator does: swaps each text node for a `<font>`. */
export function translate(page) {
  return page.evaluate(() => {
    for (const element of document.body.querySelectorAll(':not(script, style, font)')) {
      for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
    }
  });
}
