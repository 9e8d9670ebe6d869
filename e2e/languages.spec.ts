import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { PERMISSIONS } from '../packages/api-client/src/rules';
import { fillFolder } from '../testing/fill-folder';
import { photo } from '../testing/images';
import { workspaceOwner } from '../testing/people';
import { openAs, test } from './fixtures';
import { startPartnerSite } from './partner-site';

const IMPORTS = `
  import { TrafficDashboard } from '@stowage/react-analytics';
  import { CdnProvider, FileBrowser, FilePicker } from '@stowage/react-storage';
  import { MemberTable, WorkspaceSettings } from '@stowage/react-workspace';
  import '@stowage/react-analytics/styles.css';
  import '@stowage/react-storage/styles.css';
  import '@stowage/react-workspace/styles.css';
  import { useState } from 'react';

  function bracket(value) {
    if (typeof value === 'string') return '⟦' + value + '⟧';
    if (typeof value === 'function') return (...values) => bracket(value(...values));
    if (Array.isArray(value)) return value.map(bracket);
    return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, bracket(it)]));
  }
  const pseudo = (_, english) => bracket(english);
  window.PSEUDO = { core: pseudo, storage: pseudo, analytics: pseudo, workspace: pseudo };

  const WIDGETS = { FileBrowser, FilePicker, MemberTable, TrafficDashboard, WorkspaceSettings };
  function Host(given) {
    const [{ widget = 'FileBrowser', ...props }, setProps] = useState({});
    window.setProps = (changes) => setProps((earlier) => ({ ...earlier, ...changes }));
    const Widget = WIDGETS[widget];
    return <CdnProvider {...given} {...props}><Widget /></CdnProvider>;
  }
`;

/** A partner's page whose provider's props, and whose widget, `window.setProps` changes. */
async function openHost(page, server, owner, token?) {
  const site = await startPartnerSite({
    imports: IMPORTS,
    mintToken: () => owner.mintToken({ permissions: PERMISSIONS, ...token }),
    jsx: `<Host baseUrl="${server.url}" getToken={getToken} />`,
  });
  await page.goto(site.url);
  await expect(page.getByRole('grid')).toBeVisible();
  return site;
}

/** What is the same in any language: addresses, ids, media types, and names of formats and methods. */
const UNTRANSLATED = new RegExp(
  [
    /\S*(:\/\/|@|localhost|team-)\S*/,
    /[0-9a-f-]{36}/,
    /\b(text|image)\/\w+|\.(css|jpg)\b/,
    /\b(GET|POST|AVIF|WebP|JPEG|PNG|CNAME)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** The test's own data and dates are Greek, so a Latin letter outside brackets is in no catalogue. */
async function strayText(page) {
  const texts = await page.evaluate(() =>
    [...document.querySelectorAll('.stw-root *')]
      // Monaco's own words are English, and its picker has the names of programming languages.
      .filter((element) => !element.closest('.monaco-editor, .stw-editor select, style'))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt', 'data-label'].map(
          (name) => element.getAttribute(name) ?? '',
        ),
      ]),
  );
  return texts.filter((text) => /[a-z]/i.test(unbracketed(text).replace(UNTRANSLATED, '')));
}

function unbracketed(text) {
  const rest = text.replace(/⟦[^⟦⟧]*⟧/g, '');
  return rest === text ? text : unbracketed(rest);
}

test('in a pseudo-language, no widget shows a string from outside the catalogues', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server, 'Άλφα');
  await owner.addMember('member', 'Βήτα');
  await owner.client.invitations.create('guest@example.com');
  await owner.client.workspaces.saveSettings({ name: 'Γάμμα' });
  await owner.upload('/φάκελος/β.css');
  for (const content of ['', '']) await owner.upload('/κείμενο.css', content);
  await fetch((await owner.upload('/εικόνα.jpg', await photo())).url);
  const site = await openHost(page, server, owner);
  const show = (widget) => page.evaluate((widget) => window.setProps({ widget }), widget);
  expect(await strayText(page)).toContain('Your Files');
  await page.evaluate(() => window.setProps({ locale: 'el', messages: window.PSEUDO }));

  const stray = new Set();
  async function lookAt(text) {
    await expect(page.getByText(text).first()).toBeVisible();
    for (const found of await strayText(page)) stray.add(found);
  }
  async function lookInto(button, text) {
    await page
      .getByRole('button', { name: `⟦${button}⟧` })
      .first()
      .click();
    await lookAt(`⟦${text}`);
    await page.keyboard.press('Escape');
  }
  async function choose(name, action, text) {
    await page.getByRole('row', { name }).first().click({ button: 'right' });
    await lookAt(`⟦${action}⟧`);
    await page.getByRole('menuitem', { name: `⟦${action}⟧` }).click();
    await lookAt(`⟦${text}`);
    if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
  }

  await lookAt('εικόνα.jpg');
  await lookInto('New File', 'File Name');
  await page.getByRole('button', { name: '⟦Upload Files⟧' }).click();
  const file = { name: 'νέο.css', mimeType: 'text/css', buffer: Buffer.from('') };
  await page.getByLabel('click to select').setInputFiles(file);
  await lookAt('⟦Completed⟧');
  await page.keyboard.press('Escape');
  await choose('κείμενο', 'Rename', 'Save All');
  await choose('κείμενο', 'Move', 'Move here');
  await choose('κείμενο', 'Edit', 'Minify Code');
  await choose('εικόνα', 'Details', 'Newest');
  await lookInto('Create link', 'Anyone who has it');
  await choose('κείμενο', 'Delete', 'Undo');
  await lookInto('Show as grid', 'Name');
  await lookInto('Open Trash', 'Empty Trash');
  await choose('κείμενο', 'Delete Permanently', '⟦"κείμενο');

  await show('FilePicker');
  await lookAt('⟦Choose⟧');
  await show('MemberTable');
  await lookAt('guest@example.com');
  await lookInto('Invite People', 'They get a link');
  await show('WorkspaceSettings');
  await page.getByLabel('⟦Workspace Name⟧').fill('Δέλτα');
  await lookAt('⟦New Changes Detected⟧');
  await lookInto('Add New', 'Type one');
  await lookInto('Purge Cache', 'File or Folder');
  await show('TrafficDashboard');
  await expect(page.locator('.recharts-area').first()).toBeVisible();
  await lookAt('/εικόνα.jpg');
  await page.getByLabel('⟦Time range⟧').selectOption({ label: '⟦Custom range⟧' });
  await lookAt('⟦Apply⟧');

  expect([...stray]).toEqual([]);
  site.stop();
});

test('appearance, locale and messages change while mounted, and nothing is lost', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await fillFolder(server, owner.workspace.id, '/', 1022);
  const site = await openHost(page, server, owner, { quota: 1536 * 1024 });
  const [upload, meter] = [page.locator('.stw-button-primary'), page.locator('.stw-usage')];
  await page.getByRole('checkbox', { name: 'Select all' }).click();
  await expect(page.getByText('1,022 selected')).toBeVisible();
  await expect(meter).toHaveText('Storage5.99 KB / 1.5 MB');

  await page.evaluate(() =>
    window.setProps({
      appearance: { theme: 'dark', variables: { accent: 'rgb(1, 2, 3)' } },
      locale: 'pl',
      messages: {
        storage: ({ plural }) => ({
          selected: (count) => plural(count, { one: '# plik', few: '# pliki', other: '# plików' }),
        }),
      },
    }),
  );
  await expect(upload).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(upload).toHaveCSS('color-scheme', 'dark');
  await expect(meter).toHaveText('Storage5,99 KB / 1,5 MB');
  await expect(page.getByRole('row', { name: 'file-1.txt' })).toContainText(
    new Date().toLocaleDateString('pl', { dateStyle: 'medium' }),
  );
  await expect(page.getByText('1022 pliki')).toBeVisible();
  await page.getByRole('checkbox', { name: 'file-1.txt' }).click();
  await expect(page.getByText('1021 plików')).toBeVisible();
  site.stop();
});

test('a language loads on demand, sets the direction, and gives way to messages', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a.txt');
  const site = await openHost(page, server, owner);
  const messages = { storage: { search: 'Find' } };
  await page.evaluate((props) => window.setProps(props), { language: 'ar-EG', messages });
  await expect(page.getByRole('heading')).toHaveText(/^\p{Script=Arabic}/u);
  await expect(page.getByPlaceholder('Find')).toHaveCSS('direction', 'rtl');
  await page.getByRole('row', { name: 'a.txt' }).click({ button: 'right' });
  await expect(page.getByRole('menu')).toHaveCSS('direction', 'rtl');
  site.stop();
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the console is German, until its user chooses English', async ({ page, server }) => {
    const { console: words } = JSON.parse(await readFile('apps/console/src/packs/de.json', 'utf8'));
    await openAs(page, server, await workspaceOwner(server));
    await expect(page.getByRole('link', { name: words.members })).toBeVisible();
    await expect(page.getByRole('button', { name: /hochladen/i })).toBeVisible();
    await page.locator('.user-button').click();
    await page.getByRole('menuitem', { name: words.settings }).click();
    await page.getByLabel(words.language).selectOption('English');
    await page.getByRole('button', { name: words.saveChanges }).click();
    await expect(page.getByRole('button', { name: 'Upload Files' })).toBeVisible();

    // The choice is the profile's, so a browser that doesn't know it follows it too.
    await page.evaluate(() => localStorage.removeItem('stowage-language'));
    await page.reload();
    await expect(page.getByRole('button', { name: 'Upload Files' })).toBeVisible();
  });
});
