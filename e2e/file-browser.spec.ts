import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { photo } from '../testing/images';
import { workspaceOwner } from '../testing/people';
import { expectAccessible, openAs, test, untilInteractive } from './fixtures';

async function openWith(page, server, ...paths) {
  const owner = await workspaceOwner(server);
  for (const path of paths) await owner.upload(path, path.endsWith('.jpg') ? await photo() : 'x');
  await openAs(page, server, owner);
  await untilInteractive(page);
  return {
    owner,
    row: (name) => page.getByRole('row', { name }),
    button: (name) => page.getByRole('button', { name, exact: true }),
  };
}

test('rows are dragged onto a folder, and back out onto the breadcrumb', async ({
  page,
  server,
}) => {
  const { owner, row, button } = await openWith(page, server, '/docs/c.txt', '/a.txt', '/b.txt');

  await row('a.txt').click();
  await row('b.txt').click({ modifiers: ['Shift'] });
  await row('a.txt').dragTo(row('docs'));
  await expect(page.getByText('Moved 2 items to docs')).toBeVisible();

  await row('docs').click();
  await row('c.txt').dragTo(button('Home'));
  await expect(row('c.txt')).toHaveCount(0);
  expect((await owner.contents()).sort()).toEqual(['/c.txt@1', '/docs/a.txt@1', '/docs/b.txt@1']);
});

test('a double click opens a row that the selection bar comes up over', async ({
  page,
  server,
}) => {
  const names = Array.from({ length: 16 }, (_, n) => `/file-${n}.txt`);
  const { owner, row, button } = await openWith(page, server, ...names);
  await row('file-0.txt').click();
  const { x, y } = await button('Delete').boundingBox();
  await page.keyboard.press('Escape');

  // However slow the machine, no time passes between the two halves.
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.mouse.click(x + 8, y + 8);
  await expect(button('Delete')).toBeAttached();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await expect(page.getByRole('complementary', { name: 'Details' })).toBeVisible();
  expect(await owner.names()).toHaveLength(16);
});

test('a folder downloads as a zip', async ({ page, server }) => {
  const { row } = await openWith(page, server, '/docs/notes.txt');
  await row('docs').click({ button: 'right' });
  const started = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Download' }).click();
  const download = await started;
  expect(download.suggestedFilename()).toBe('docs.zip');
  expect(await readFile(await download.path(), 'latin1')).toMatch(/^PK.*notes\.txt/s);
});

test('a URL is copied on plain http too, which has no clipboard API', async ({ page, server }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const { owner, row } = await openWith(page, server, '/a.txt');
  await row('a.txt').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Copy URL' }).click();
  await expect(page.getByText('Copied to clipboard')).toBeVisible();

  await page.getByRole('searchbox').press('ControlOrMeta+v');
  await expect(page.getByRole('searchbox')).toHaveValue(
    `${server.cdnUrl}/${owner.workspace.path}/a.txt`,
  );
});

test('a slow rename is called slow, and then gets its true result', async ({ page, server }) => {
  const { row } = await openWith(page, server, '/a.txt');
  const held = new Promise((hold) => page.route('**/rename', hold));
  await row('a.txt').click();
  await page.keyboard.press('F2');
  await expect(page.getByLabel('File Name')).toBeFocused();
  await page.keyboard.type('b\n');
  await expect(page.getByText('This is taking longer than usual...')).toBeVisible();

  await (await held).continue();
  await expect(page.getByText('File renamed')).toBeVisible();
  await expect(row('b.txt')).toBeVisible();
});

test('every view is accessible, and images have thumbnails', async ({ page, server }) => {
  const { row, button } = await openWith(page, server, '/docs/a.txt', '/sun.jpg');
  const thumbnail = row('sun.jpg').locator('img');

  await expect(thumbnail).toHaveJSProperty('naturalWidth', 48);
  await row('sun.jpg').click();
  await expect(button('Move')).toBeVisible();
  await expectAccessible(page);

  await page.emulateMedia({ colorScheme: 'dark' });
  await button('Show as grid').click();
  await expect(thumbnail).toHaveJSProperty('naturalWidth', 320);
  await expectAccessible(page);

  await button('Move').click();
  await expect(page.getByRole('dialog').getByText('docs')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button('Open Trash').click();
  await expect(page.getByText('The trash is empty')).toBeVisible();
  await expectAccessible(page);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test("a long press opens a folder's menu, and a tap enters it", async ({ page, server }) => {
    const { row } = await openWith(page, server, '/docs/a.txt');
    const { x, y } = await row('docs').boundingBox();
    const touch = await page.context().newCDPSession(page);

    const touchPoints = [{ x: x + 120, y: y + 20 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(page.getByRole('menu', { name: 'Actions for docs' })).toBeVisible();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.getByRole('menuitem', { name: 'Copy uuid' }).tap();
    await expect(page.getByText('Copied to clipboard')).toBeVisible();

    await row('docs').tap();
    await expect(row('a.txt')).toBeVisible();
  });
});
