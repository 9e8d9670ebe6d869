import { expect } from '@playwright/test';
import { photo } from '../testing/images';
import { workspaceOwner } from '../testing/people';
import { button, expectToast } from './console-steps';
import { openAs, test } from './fixtures';

const PDF = `%PDF-1.1
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 100]>> endobj
trailer <</Root 1 0 R>>`;

/** The directives that the page has run into, from its first script on. */
async function watchViolations(page) {
  const violations = [];
  await page.exposeFunction('reportViolation', (directive) => violations.push(directive));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      window.reportViolation(event.effectiveDirective),
    ),
  );
  return violations;
}

/** A film 64 pixels wide, which the browser records itself. */
async function film(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 48 });
    const context = canvas.getContext('2d');
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const chunks = [];
    recorder.ondataavailable = ({ data }) => chunks.push(data);
    recorder.start(50);
    while (chunks.length < 5) {
      context.fillRect(0, 0, 64, 48);
      await new Promise(requestAnimationFrame);
    }
    recorder.stop();
    return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

test('the theme, previews, the editor, toasts and charts work under the policy', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/photo.jpg', await photo({ width: 300, height: 200 }));
  await owner.upload('/film.webm', await film(page));
  await owner.upload('/paper.pdf', PDF);
  await owner.upload('/broken.json', '{ "a": }');
  const violations = await watchViolations(page);
  await page.addInitScript(() => {
    if (window === top) localStorage['stowage-theme'] = '"dark"';
    // The headless shell has no viewer, but the policy is what decides whether the frame may load.
    Object.defineProperty(navigator, 'pdfViewerEnabled', { value: true });
  });

  async function choose(name, action) {
    await page.getByRole('row', { name }).click({ button: 'right' });
    await page.getByRole('menuitem', { name: action }).click();
  }

  await test.step('the inline script sets the theme, without the help of the app', async () => {
    await page.route('**/static/*.js', (route) => route.abort());
    await openAs(page, server, owner);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await page.unrouteAll();
    await page.reload();
  });

  await test.step('previews load from the delivery origin', async () => {
    await choose('photo.jpg', 'Details');
    await expect(page.getByAltText('Preview of photo.jpg')).toHaveJSProperty('naturalWidth', 300);
    await choose('film.webm', 'Details');
    await expect(page.getByLabel('Preview of film.webm')).toHaveJSProperty('videoWidth', 64);
    const framed = page.waitForResponse((reply) => reply.request().resourceType() === 'document');
    await choose('paper.pdf', 'Details');
    expect((await framed).headers()['content-type']).toBe('application/pdf');
  });

  await test.step('Monaco runs with its worker, and a toast follows the save', async () => {
    await choose('broken.json', 'Edit');
    await expect(page.locator('.squiggly-error').first()).toBeVisible();
    await page.keyboard.insertText(' ');
    await button(page, 'Overwrite').click();
    await expectToast(page, 'Saved');
    await expect(page.locator('[data-sonner-toaster]')).toHaveCSS('position', 'fixed');
  });

  await test.step('the chart is drawn', async () => {
    await page.goto(`${server.url}/app/members`);
    await page.getByRole('link', { name: 'Analytics' }).click();
    await expect(page.getByRole('application').locator('path').first()).toBeAttached();
  });

  expect(violations).toEqual([]);
});

test('a script that gets into the page does not run', async ({ context, server }) => {
  // Not the usual page, on which the browser's complaint would fail the test.
  const page = await context.newPage();
  const violations = await watchViolations(page);
  await page.goto(`${server.url}/app`);

  await page.evaluate(() => {
    const textContent = 'window.hasRun = true';
    document.body.append(Object.assign(document.createElement('script'), { textContent }));
  });
  await expect.poll(() => violations).toEqual(['script-src-elem']);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
});
