import { expect } from '@playwright/test';
import { fillFolder } from '../testing/fill-folder';
import { workspaceOwner } from '../testing/people';
import { expectAccessibleInBothThemes } from './console-steps';
import { openAs, test } from './fixtures';

test("others' changes above the viewport move no row on the screen", async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await fillFolder(server, owner.workspace.id, '/many', 400);
  await openAs(page, server, owner, '/app/storage?path=/many');
  const grid = page.getByRole('grid');
  const row = page.getByRole('row', { name: 'file-155.txt' });
  await expect(grid).toHaveAttribute('aria-rowcount', '401');
  await grid.evaluate((element) => element.scrollTo(0, 150 * 44 + 7));
  await row.click();
  const place = await row.boundingBox();
  async function expectInPlace(rowIndex) {
    await expect(row).toHaveAttribute('aria-rowindex', String(rowIndex));
    expect(await row.boundingBox()).toEqual(place);
    await expect(row).toHaveAttribute('aria-selected', 'true');
    await expect(row).toHaveAttribute('data-active');
    await expect(grid).toBeFocused();
  }

  const added = [await owner.upload('/many/a.txt'), await owner.upload('/many/b.txt')];
  await owner.upload('/many/file-155.txt');
  await expect(row).toContainText('7 B');
  await expectInPlace(158);
  await owner.files.trash(added[0]);
  await expectInPlace(157);
});

test('the Activity page shows a download, and keeps its filters in the URL', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  const file = await owner.upload('/return.pdf');
  await (await owner.customer({ name: 'Ada Client' })).files.download(file);
  await openAs(page, server, owner);
  await page.getByRole('link', { name: 'Activity' }).click();
  await page.getByRole('searchbox', { name: 'Path' }).fill('/return.pdf');
  await page.getByRole('combobox', { name: 'Action' }).selectOption('Downloaded or viewed');
  await expect(page).toHaveURL(/path=%2Freturn.pdf/);
  await expect(page).toHaveURL(/group=downloads/);
  await page.reload();
  await expect(page.getByRole('row')).toHaveText([/^Time/, /Ada ClientDownloaded\/return.pdf$/], {
    timeout: 15_000,
  });
  await expectAccessibleInBothThemes(page);
});
