import { expect } from '@playwright/test';
import { workspaceOwner } from '../testing/people';
import { button } from './console-steps';
import { openAs, test } from './fixtures';

/** Tabs to a control, backwards if asked, and fails if it is never reached. */
async function tabTo(control, key = 'Tab') {
  for (let presses = 0; presses < 30; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
}

test('files are made, uploaded, edited, moved, deleted and restored by keyboard alone', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await openAs(page, server, owner);
  const { keyboard } = page;
  const grid = page.getByRole('grid');
  const row = (name) => page.getByRole('row', { name });

  async function press(control, key?) {
    await tabTo(control, key);
    await keyboard.press('Enter');
  }

  async function chooseForLastRow(action) {
    await tabTo(grid);
    await keyboard.press('End');
    await keyboard.press('Shift+F10');
    await expect(page.getByRole('menu')).toBeVisible();
    await keyboard.type(action.slice(0, 3));
    await expect(page.getByRole('menuitem', { name: action })).toBeFocused();
    await keyboard.press('Enter');
  }

  await press(button(page, 'New Folder'));
  await expect(page.getByLabel('Folder Name')).toBeFocused();
  await keyboard.type('docs\n');
  await expect(button(page, 'New Folder')).toBeFocused();

  // Asked for early, since a key press can reach the page before Playwright intercepts choosers.
  const chooser = page.waitForEvent('filechooser');
  await press(button(page, 'Upload Files'));
  await expect(page.getByLabel('click to select')).toBeFocused();
  await keyboard.press('Space');
  await (await chooser).setFiles({
    name: 'a.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('a'),
  });
  await expect(page.getByText('Completed')).toBeVisible();
  await press(button(page, 'Done'));
  await expect(row('a.txt')).toBeVisible();

  await chooseForLastRow('Edit');
  await expect(page.getByRole('textbox', { name: 'Contents of a.txt' })).toBeFocused();
  await keyboard.type('b');
  await keyboard.press('ControlOrMeta+s');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await keyboard.press('Escape');
  await expect(grid).toBeFocused();
  await expect(row('a.txt')).toContainText('v2');

  await chooseForLastRow('Move');
  await press(button(page.getByRole('dialog'), 'docs'));
  await press(button(page, 'Move here'));
  await expect(page.getByText('Moved "a.txt" to docs')).toBeVisible();
  await expect(row('a.txt')).toHaveCount(0);

  await expect(grid).toBeFocused();
  await keyboard.press('Home');
  await keyboard.press('Delete');
  await expect(page.getByText('This folder is empty')).toBeVisible();

  await press(button(page, 'Open Trash'), 'Shift+Tab');
  await expect(row('docs')).toBeVisible();
  await chooseForLastRow('Restore');
  await expect(page.getByText('The trash is empty')).toBeVisible();
  expect(await owner.contents()).toEqual(['/docs/a.txt@2', '/docs/a.txt@1']);
});
