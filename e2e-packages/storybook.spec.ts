import { readFileSync } from 'node:fs';
import { devices, expect } from '@playwright/test';
import { preview } from 'vite';
import { startBackend } from '../.storybook/backend';
import { test as base } from '../e2e/fixtures';
import { ROOT } from '../scripts/workspace.mjs';

const { entries } = JSON.parse(readFileSync(`${ROOT}/storybook-static/index.json`, 'utf8'));
const stories = Object.values(entries).filter(({ type }) => type === 'story');

/** Stories that are meant to stay busy, and those that are meant to show a failure. */
const WAITS = /--(loading|placeholder|busy)$/;
const FAILS = /--(unreachable|failed.*|no-token|no-permission|refused|invalid)$/;

const test = base.extend({
  storybook: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const backend = await startBackend();
      const site = await preview({
        configFile: false,
        root: ROOT,
        build: { outDir: 'storybook-static' },
        preview: { host: '127.0.0.1', port: 0, proxy: { '/people': backend.url } },
      });
      await use(site.resolvedUrls.local[0]);
      await site.close();
      await backend.stop();
    },
    { scope: 'worker' },
  ],
});

/** Widgets log a fault of the network, which the `Unreachable` stories are there to cause. */
function allowIntendedFaults() {
  const { error } = console;
  console.error = (...parts) =>
    (location.search.includes('--unreachable') && parts[1]?.code === 'network') || error(...parts);
}

/** Changes story as the sidebar does, in place. Loading the page anew would cost more than most. */
async function show(page, storybook, storyId) {
  if (page.url() === 'about:blank') return page.goto(`${storybook}iframe.html?id=${storyId}`);
  return page.evaluate(
    (storyId) =>
      window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode: 'story' }),
    storyId,
  );
}

async function expectToReachItsState(page, id) {
  const outcome = await page.waitForFunction((id) => {
    const [finished] = window.__STORYBOOK_ADDONS_CHANNEL__?.last('storyFinished') ?? [];
    return finished?.storyId === id && finished.status;
  }, id);
  expect(await outcome.jsonValue()).toBe('success');
  await expect(page.locator('#storybook-root > .stw-root')).toBeVisible();

  const busy = page.locator('[aria-busy=true], .stw-skeleton, .stw-spinner');
  if (WAITS.test(id)) await expect(busy.first()).toBeVisible();
  else await expect(busy).toHaveCount(0);
  if (!FAILS.test(id)) await expect(page.locator('.stw-empty[role=alert]')).toHaveCount(0);
}

test.describe.configure({ mode: 'parallel' });

// Otherwise Storybook waits 5 s in each story for a name's scroll-driven animation, which has no end.
test.use({ userAgent: `${devices['Desktop Chrome'].userAgent} StorybookTestRunner` });

for (const title of new Set(stories.map((story) => story.title))) {
  test(`each story of ${title} reaches its state`, async ({ page, storybook }) => {
    test.slow();
    await page.addInitScript(allowIntendedFaults);
    for (const { id, name } of stories.filter((story) => story.title === title)) {
      await test.step(name, async () => {
        await show(page, storybook, id);
        await expectToReachItsState(page, id);
      });
    }
  });
}

// Not the usual page: Storybook's own interface prints warnings, about itself.
test('the theme switch and the controls change a story in place', async ({
  context,
  storybook,
}) => {
  const page = await context.newPage();
  await page.goto(`${storybook}?path=/story/widgets-filebrowser--default`);
  const story = page.frameLocator('#storybook-preview-iframe');
  await story.getByRole('row', { name: 'Website' }).click();

  await page.getByRole('button', { name: /^Theme/ }).click();
  await page.getByRole('option', { name: 'dark' }).click();
  await expect(story.locator('.stw-widget')).toHaveCSS('color-scheme', 'dark');

  await expect(page.getByText('Hides every control that changes files')).toBeVisible();
  await page.locator('label[for=control-readOnly]').click();
  await expect(story.getByRole('button', { name: 'Upload Files' })).toHaveCount(0);
  await expect(story.getByRole('row', { name: 'index.html' })).toBeVisible();

  await page.getByRole('button', { name: /^Language/ }).click();
  await page.getByRole('option', { name: 'ar', exact: true }).click();
  await expect(story.locator('.stw-widget')).toHaveCSS('direction', 'rtl');
});
