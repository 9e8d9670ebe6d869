import { expect } from '@playwright/test';
import { createCdnClient } from '../packages/api-client/src/index';
import { PERMISSIONS } from '../packages/api-client/src/rules';
import { workspaceOwner } from '../testing/people';
import { test } from './fixtures';
import { startPartnerSite } from './partner-site';

const WIDGETS = ['FileBrowser', 'TrafficDashboard', 'MemberTable', 'WorkspaceSettings'];

/** All four widgets under one provider, which lists what `onError` is told in `window.errors`. */
async function openAllWidgets(page, server, mintToken) {
  const site = await startPartnerSite({
    mintToken,
    imports: `
      import { TrafficDashboard } from '@stowage/react-analytics';
      import { CdnProvider, FileBrowser } from '@stowage/react-storage';
      import { MemberTable, WorkspaceSettings } from '@stowage/react-workspace';
      import '@stowage/react-storage/styles.css';
      window.errors = [];
    `,
    jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken} onError={({ code }) => errors.push(code)}>
      ${WIDGETS.map((name) => `<${name} className="${name}" />`).join('')}
    </CdnProvider>`,
  });
  await page.goto(site.url);
  return { site, widgets: WIDGETS.map((name) => page.locator(`.${name}`)) };
}

const errorsOn = (page) => page.evaluate(() => [...new Set(window.errors)]);

test('all four widgets work under a token, and say so once it is refused', async ({
  page,
  server,
}) => {
  const owner = await workspaceOwner(server, 'Test Owner');
  await owner.upload('/a.txt');
  const { data: key } = await owner.client.apiKeys.create({ name: 'K', permissions: PERMISSIONS });
  const { data } = await createCdnClient({ baseUrl: server.url, apiKey: key.secret }).tokens.create(
    { subject: 'admin-1', root: '/', permissions: PERMISSIONS },
  );
  await page.clock.install();
  const { site, widgets } = await openAllWidgets(page, server, () => data.token);

  for (const [index, text] of ['a.txt', 'Total Traffic', 'Test Owner', 'CDN Cache'].entries()) {
    await expect(widgets[index]).toContainText(text);
  }
  expect(await errorsOn(page)).toEqual([]);

  await owner.client.apiKeys.revoke(key.id);
  await page.clock.fastForward(61_000);
  for (const widget of widgets) {
    // Each section may have its own alert, until the widget hears that the caller is refused.
    await expect(widget.getByRole('alert')).toHaveText([/The token's key is revoked\./]);
  }
  await expect(page.getByText(/a\.txt|Test Owner/)).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Upload Files' })).toHaveCount(0);
  expect(await errorsOn(page)).toEqual(['invalid_token']);
  site.stop();
});

test('a token that may only read files is offered nothing else', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const mintToken = () => owner.mintToken({ root: '/c', permissions: ['files:read'] });
  await mintToken();
  await owner.upload('/c/a.txt');
  const { site, widgets } = await openAllWidgets(page, server, mintToken);
  const [files, ...others] = widgets;

  for (const widget of others) await expect(widget).toContainText('You do not have access to this');
  await files.getByRole('row', { name: 'a.txt' }).click({ button: 'right' });
  await expect(page.getByRole('menuitem')).toHaveText([
    'Preview',
    'Details',
    'View',
    'Download',
    'Copy uuid',
  ]);
  await page.keyboard.press('Escape');
  // An open menu hides the rest of the page from queries by role, and they would find nothing.
  await expect(files.getByRole('row', { name: 'a.txt' })).toBeVisible();
  await expect(files.getByRole('button', { name: /Upload|New|Trash/ })).toHaveCount(0);
  await expect(files.getByRole('meter')).toHaveCount(0);
  site.stop();
});
