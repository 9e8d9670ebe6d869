import { expect } from '@playwright/test';
import { fillFolder } from '../testing/fill-folder';
import { workspaceOwner } from '../testing/people';
import { openAs, test, untilInteractive } from './fixtures';

async function openLongFolder(page, server) {
  const owner = await workspaceOwner(server);
  await fillFolder(server, owner.workspace.id, '/many', 1500);
  await openAs(page, server, owner, '/app/storage?path=/many');
  await untilInteractive(page);
  return {
    owner,
    grid: page.getByRole('grid'),
    row: (number) => page.getByRole('row', { name: `file-${number}.txt` }),
    deleteButton: page.getByRole('button', { name: 'Delete', exact: true }),
  };
}

test('a Shift range takes in rows that were never drawn', async ({ page, server }) => {
  const { owner, grid, row, deleteButton } = await openLongFolder(page, server);
  await row(2).click();
  await expect(grid).toHaveAttribute('aria-rowcount', '1501');
  expect(await page.getByRole('row').count()).toBeLessThan(50);

  await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await row(1499).click({ modifiers: ['Shift'] });
  await expect(page.getByText('1,498 selected')).toBeVisible();
  await deleteButton.click();
  await expect(page.getByText('1,498 items deleted')).toBeVisible();
  await expect(page.getByRole('row')).toHaveText([/^Name/, /^file-1\.txt/, /^file-1500\.txt/]);
  expect(await owner.names({ path: '/many' })).toEqual(['file-1.txt', 'file-1500.txt']);
});

test('select all, less one row, is deleted in one request', async ({ page, server }) => {
  const { owner, row, deleteButton } = await openLongFolder(page, server);
  const writes = [];
  page.on('request', (request) => request.method() === 'POST' && writes.push(request));

  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await row(3).getByRole('checkbox').uncheck();
  await deleteButton.click();
  await expect(page.getByText('1,499 items deleted')).toBeVisible();
  expect(await owner.names({ path: '/many' })).toEqual(['file-3.txt']);
  expect(writes.map((request) => request.postDataJSON().selection.except.length)).toEqual([1]);
});

test('End, typing and the arrows of the grid view reach rows on other pages', async ({
  page,
  server,
}) => {
  const { grid, row } = await openLongFolder(page, server);
  async function expectOn(number) {
    await expect(row(number)).toHaveAttribute('aria-selected', 'true');
    await expect(row(number)).toBeInViewport();
  }

  await row(1).click();
  await page.keyboard.press('End');
  await expectOn(1500);
  await page.keyboard.type('file-742');
  await expectOn(742);

  await page.getByRole('button', { name: 'Show as grid' }).click();
  await grid.press('ArrowRight');
  await expectOn(743);
  const { x } = await row(743).boundingBox();
  await grid.press('ArrowDown');
  await expect(row(743)).toHaveAttribute('aria-selected', 'false');
  expect(await page.getByRole('row', { selected: true }).boundingBox()).toMatchObject({ x });
});
