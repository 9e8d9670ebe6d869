import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startBuiltServer } from './built-server';

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startBuiltServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  /** A page on which any script error or warning fails the test. */
  async page({ page }, use) {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      const isReply = message.text().startsWith('Failed to load resource');
      if (['error', 'warning'].includes(message.type()) && !isReply) problems.push(message.text());
    });
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** Gives a page the session of someone from `testing/people`, and opens a console route. */
export async function openAs(page, server, person, route = '/app/storage') {
  await page
    .context()
    .addCookies([...person.cookies].map(([name, value]) => ({ name, value, url: server.url })));
  await page.goto(server.url + route);
}

/** Waits for the code that a file browser loads after its rows. A click waits for it, but no drag does. */
export async function untilInteractive(page) {
  await page.locator('.stw-files > [aria-live]').first().waitFor({ state: 'attached' });
  await page.locator('.stw-resizer').first().waitFor({ state: 'attached' });
}

/** Toasts are left out: axe would measure their contrast while they fade. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    // Otherwise each check opens a second page, for the sake of frames from other origins.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .exclude('[data-sonner-toast]')
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}
