// A host's own layout of the file browser's parts, on another site than the server.
import { expect } from '@playwright/test';
import { workspaceOwner } from '../testing/people';
import { test as base, expectAccessible } from './fixtures';
import { STORAGE, startPartnerSite } from './partner-site';

const test = base.extend({
  async open({ page, server }, use) {
    const owner = await workspaceOwner(server);
    for (const path of ['/docs/a.txt', '/notes.txt']) await owner.upload(path);
    const sites = [];
    await use(async (jsx, css) => {
      const site = await startPartnerSite({
        css,
        jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}>${jsx}</CdnProvider>`,
        imports: `${STORAGE} import * as Files from '@stowage/react-storage/parts';`,
        mintToken: () => owner.mintToken(),
      });
      sites.push(site);
      await page.goto(site.url);
    });
    for (const site of sites) site.stop();
  },
});

test("a host's rules reach its own markup among the parts, and not the parts", async ({
  page,
  open,
}) => {
  await open(
    `<Files.Root columns={(builtIn) => [...builtIn, { id: 'x', header: 'X', cell: () => <button>In a cell</button> }]}>
      <header><button>Beside</button><Files.Breadcrumb /><Files.Search /><Files.Action id="upload" /></header>
      <Files.List />
    </Files.Root>`,
    'button { padding: 9px } header { display: flex; padding: 11px }',
  );
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  await expect(button('In a cell')).toHaveCSS('padding-top', '9px');
  await expect(button('Beside')).toHaveCSS('padding-top', '9px');
  await expect(page.locator('header')).toHaveCSS('padding-top', '11px');
  await expect(button('Name')).toHaveCSS('padding-top', '0px');
  await expect(button('Upload Files')).toHaveCSS('padding-top', '0px');
  expect((await page.getByRole('grid').boundingBox()).height).toBe(440);
  await expectAccessible(page);
});

test('a column is resized by its edge, and gives way in a narrow list', async ({ page, open }) => {
  await open('<FileBrowser />');
  const header = page.getByRole('columnheader', { name: 'Modified' });
  const cell = page.getByRole('row', { name: 'notes.txt' }).locator('[data-column=date]');
  await expect(cell).toHaveCSS('width', '148px');
  await expect(header.locator('.stw-resizer')).toBeAttached();
  const { x, y, height } = await header.boundingBox();
  await page.mouse.move(x - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 68, y, { steps: 3 });
  await page.mouse.up();
  await expect(cell).toHaveCSS('width', '208px');
  await page.mouse.dblclick(x - 68, y + height / 2);
  await expect(cell).toHaveCSS('width', '148px');

  await page.setViewportSize({ width: 800, height: 600 });
  const edge = await header.locator('.stw-resizer').boundingBox();
  await page.mouse.move(edge.x + edge.width / 2, edge.y + edge.height / 2);
  await page.mouse.down();
  await page.mouse.move(0, edge.y, { steps: 3 });
  await page.mouse.up();
  const names = await page.getByRole('columnheader', { name: 'Name' }).boundingBox();
  expect(names.width).toBeGreaterThanOrEqual(120);
  await expect(page.getByRole('button', { name: 'Columns' })).toBeInViewport();

  await page.setViewportSize({ width: 660, height: 600 });
  await expect(header).toBeHidden();
  await expect(page.getByRole('columnheader', { name: 'Version' })).toBeVisible();
});

test('added columns never crush the names', async ({ page, open }) => {
  await open(
    `<Files.Root style={{ width: 850 }} columns={(builtIn) => [...builtIn, ...['A', 'B', 'C'].map((id) => ({ id, header: id, cell: () => id }))]}>
      <Files.List />
    </Files.Root>`,
  );
  const name = page.getByRole('gridcell', { name: 'notes.txt', exact: true });
  await expect.poll(async () => (await name.boundingBox()).width).toBeGreaterThanOrEqual(120);
  await expect(page.getByRole('columnheader', { name: 'C', exact: true })).toBeInViewport();
});

test('Ctrl+V pastes whichever was copied last, rows or a picture', async ({ page, open }) => {
  await open('<Files.Root><Files.List /></Files.Root>');
  const copyPicture = () =>
    page.evaluate(() => {
      const canvas = new OffscreenCanvas(4, 4);
      canvas.getContext('2d');
      return navigator.clipboard.write([
        new ClipboardItem({ 'image/png': canvas.convertToBlob() }),
      ]);
    });
  await page.getByRole('row', { name: 'notes.txt' }).click();
  await copyPicture();
  await page.keyboard.press('Control+C');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('/notes.txt');
  await page.keyboard.press('Control+V');
  await expect(page.getByRole('row', { name: 'notes (copy).txt' })).toBeVisible();

  await copyPicture();
  await page.keyboard.press('Control+V');
  await expect(page.getByRole('row', { name: 'Pasted image' })).toBeVisible();
  await expect(page.getByRole('row', { name: '(copy' })).toHaveCount(1);
});
