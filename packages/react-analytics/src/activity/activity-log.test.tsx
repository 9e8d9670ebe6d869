import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { ActivityLog, CdnProvider } from '../index';

const server = inject('server');

async function showWork() {
  const owner = await workspaceOwner(server, 'Olive');
  const customer = await owner.customer({ name: '=Ada' });
  const { uuid } = await owner.upload('/docs/a.txt');
  await customer.files.saveAsNew({ path: '/b.txt', content: '' });
  await customer.files.move({ uuid, newPath: '/docs/c.txt' });
  render(
    <CdnProvider client={owner.client}>
      <ActivityLog />
    </CdnProvider>,
  );
  await screen.findByRole('table');
  return owner;
}

function expectRows(lines) {
  return waitFor(() => {
    const rows = [...document.querySelectorAll('tbody tr')];
    const textsOf = (row) => [...row.cells].slice(1).map((cell) => cell.textContent);
    expect(rows.map((row) => textsOf(row).join(' '))).toEqual(lines);
  });
}

const choose = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

const RENAMED = '=Ada Renamed /docs/c.txt from /docs/a.txt';

test('it is filtered by who, by action, by path and by file, and follows what happens', async () => {
  const owner = await showWork();
  choose('Who', 'customer-1');
  await expectRows([RENAMED, '=Ada Added /b.txt']);
  choose('Action', 'moves');
  await expectRows([RENAMED]);
  choose('Who', owner.id);
  fireEvent.click(await screen.findByRole('button', { name: 'Clear filters' }));

  choose('Path', 'docs');
  await expectRows([RENAMED, 'Olive Added /docs/a.txt', 'Olive Added /docs']);
  fireEvent.click(screen.getByRole('button', { name: '/docs/a.txt' }));
  await expectRows([RENAMED, 'Olive Added /docs/a.txt']);

  await owner.upload('/docs/c.txt');
  await expectRows(['Olive Added /docs/c.txt', RENAMED, 'Olive Added /docs/a.txt']);
});

test('its CSV has the filtered rows, and a name stays text in a spreadsheet', async () => {
  await showWork();
  const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#');
  onTestFinished(() => saved.mockRestore());
  choose('Action', 'moves');
  await expectRows([RENAMED]);
  fireEvent.click(screen.getByRole('button', { name: 'Export CSV' }));
  await screen.findByText('Activity exported');

  expect((await saved.mock.lastCall[0].text()).trim().split('\r\n')).toEqual([
    '"Time","Name","Subject","Action","Kind","Path","From","ID","UUID"',
    expect.stringContaining(`Z,"'=Ada","customer-1","moved","file","/docs/c.txt","/docs/a.txt",`),
  ]);
});

test("the workspace's own changes have a view, with a filter and a CSV, for those who may see any", async () => {
  const owner = await showWork();
  await owner.client.workspaces.saveSettings({ secure: true });
  fireEvent.click(await screen.findByLabelText('Workspace'));
  await screen.findByText('API key created');
  choose('Topic', 'settings');
  await expectRows(['Olive Settings changed Secure Mode: off → on']);

  const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#');
  onTestFinished(() => saved.mockRestore());
  fireEvent.click(screen.getByRole('button', { name: 'Export CSV' }));
  await screen.findByText('Activity exported');
  expect(await saved.mock.lastCall[0].text()).toContain(
    `"Olive","${owner.id}","person","settings.changed",,,"Secure Mode: off → on"`,
  );

  cleanup();
  render(
    <CdnProvider client={(await owner.customer()).client}>
      <ActivityLog />
    </CdnProvider>,
  );
  await screen.findByRole('table');
  expect(screen.queryByLabelText('Workspace')).toBeNull();
});
