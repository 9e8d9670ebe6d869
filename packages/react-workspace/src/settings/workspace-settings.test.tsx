import { unwrap } from '@stowage/api-client';
import { screen, waitFor, within } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, expect, inject, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { WorkspaceSettings } from '../index';
import { dialog, held, intercepted, savedBy, show } from '../testing/show';

const server = inject('server');

const field = (label) => screen.findByLabelText(label, { selector: 'input' });
const choice = async (group, label) =>
  within(await screen.findByLabelText(group, { selector: 'fieldset' })).getByLabelText(label);

afterEach(() => vi.useRealTimers());

test('sends only what changed, and offers to save only while something has', async () => {
  const owner = await workspaceOwner(server);
  const sent = [];
  const watched = intercepted(owner, (url, init, send) => {
    if (url.endsWith('/savesettings')) sent.push(JSON.parse(init.body.get('data')));
    return send(url, init);
  });
  const user = show(watched, <WorkspaceSettings />);

  await user.type(await field('Workspace Name'), 'x');
  expect(screen.getByText('New Changes Detected')).toBeVisible();
  await user.keyboard('{Backspace}');
  expect(screen.queryByText('New Changes Detected')).toBeNull();

  await user.click(await choice('Development Mode', 'Active'));
  await user.click(screen.getByText('Discard'));
  expect(await choice('Development Mode', 'Passive')).toBeChecked();

  await user.click(await choice('Image Optimization', 'On Fly & On Upload'));
  await user.fill(await field('Memory Cache Duration'), '120');
  await user.save();
  expect(sent).toEqual([{ autoOptimizeUpload: true, CacheTime: 120 }]);
});

test('tells the host and the browser of unsaved changes, until they are saved', async () => {
  const onDirtyChange = vi.fn();
  const mayClose = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const user = show(
    await workspaceOwner(server),
    <WorkspaceSettings onDirtyChange={onDirtyChange} />,
  );

  await user.type(await field('Workspace Name'), 'xy');
  expect([onDirtyChange.mock.calls, mayClose()]).toEqual([[[true]], false]);
  await user.save();
  await waitFor(() => expect(onDirtyChange.mock.calls).toEqual([[true], [false]]));
  expect(mayClose()).toBe(true);
});

test('saves every setting', async () => {
  const owner = await workspaceOwner(server);
  const path = `${owner.workspace.path}-new`;
  const user = show(owner, <WorkspaceSettings />);

  await user.fill(await field('Workspace Name'), '<b>x</b>');
  await user.fill(await field('Workspace Path'), path);
  expect(screen.getByText(/redirects to the new path/)).toHaveTextContent(
    `/${owner.workspace.path}/`,
  );
  await user.fill(await field('Binded Domain'), `https://${path}.Example.com/`);
  expect(await screen.findByText(/hosts file/)).toHaveTextContent(
    `open http://${path}.example.com:${new URL(server.cdnUrl).port}/`,
  );
  await user.fill(await field('Browser Cache Duration'), '0');
  for (const [group, label] of Object.entries({
    'Secure Mode': 'Active',
    'Development Mode': 'Active',
    'Caching Algorithm': 'LFU',
    'Image Optimization': 'On Upload',
    'Script Minification': 'On Fly',
    Versions: 'Disabled',
    'Photo Location': 'Given Out',
  })) {
    await user.click(await choice(group, label));
  }
  await user.save();

  expect(await savedBy(owner)).toMatchObject({
    name: '<b>x</b>',
    path,
    boundDomain: `${path}.example.com`,
    browserCacheSeconds: 0,
    secure: true,
    devMode: true,
    cacheAlgorithm: 'LFU',
    optimizeOnFly: false,
    optimizeOnUpload: true,
    minify: true,
    versions: false,
    keepLocation: true,
  });
  expect(await field('Binded Domain')).toHaveValue(`${path}.example.com`);
  expect(screen.queryByText(/redirects to the new path/)).toBeNull();
});

test('gives the DNS record for a domain, where the server has a public name', async () => {
  const deployed = intercepted(await workspaceOwner(server), async (url, init, send) => {
    const response = await send(url, init);
    if (!url.endsWith('/config')) return response;
    return Response.json({ ...(await response.json()), cdnUrl: 'https://cdn.example.net' });
  });
  const user = show(deployed, <WorkspaceSettings />);
  await user.fill(await field('Binded Domain'), 'https://Files.Example.com/');
  expect((await screen.findByText('CNAME')).closest('dl')).toHaveTextContent(
    'Namefiles.example.comValuecdn.example.net',
  );
});

test('shows a refusal at its field, and keeps the edits', async () => {
  const [owner, neighbour] = await Promise.all([workspaceOwner(server), workspaceOwner(server)]);
  const user = show(owner, <WorkspaceSettings />);
  const [name, path, duration] = await Promise.all(
    ['Workspace Name', 'Workspace Path', 'Memory Cache Duration'].map(field),
  );

  await user.fill(name, 'Renamed');
  await user.fill(path, neighbour.workspace.path);
  await user.click(screen.getByText('Save Changes'));
  await waitFor(() => expect(path).toHaveAccessibleDescription('This path already in use'));
  await waitFor(() => expect(path).toHaveFocus());

  await user.fill(path, owner.workspace.path);
  expect(path).toBeValid();
  await user.clear(duration);
  await user.click(screen.getByText('Save Changes'));
  await waitFor(() => expect(duration).toHaveAccessibleDescription(/^Must be a whole number/));
  expect(name).toHaveValue('Renamed');
  expect((await savedBy(owner)).name).toBe('Test Workspace');
});

test("brings in others' changes every 20 seconds, around what is being edited", async () => {
  const owner = await workspaceOwner(server);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const user = show(owner, <WorkspaceSettings />);
  const name = await field('Workspace Name');
  await user.fill(name, 'Mine');

  await unwrap(owner.client.workspaces.saveSettings({ name: 'Theirs', cacheSeconds: 7 }));
  vi.advanceTimersByTime(20_000);
  await screen.findByDisplayValue('7');
  expect(name).toHaveValue('Mine');
});

test('keeps what is typed while a save is under way', async () => {
  const owner = await workspaceOwner(server);
  const { person, release } = held(owner, '/savesettings');
  const user = show(person, <WorkspaceSettings />);
  const name = await field('Workspace Name');

  await user.type(name, ' 1');
  await user.click(screen.getByText('Save Changes'));
  await user.type(name, '2');
  release();
  await screen.findByText('Changes Saved');
  expect((await savedBy(owner)).name).toBe('Test Workspace 1');
  expect(name).toHaveValue('Test Workspace 12');
  expect(screen.getByText('New Changes Detected')).toBeVisible();
});

test('keeps what is put back while a save is under way', async () => {
  const owner = await workspaceOwner(server);
  const { person, release } = held(owner, '/savesettings');
  const user = show(person, <WorkspaceSettings />);
  await user.click(await choice('Secure Mode', 'Active'));
  await user.click(screen.getByText('Save Changes'));
  await user.click(await choice('Secure Mode', 'Passive'));
  release();
  await screen.findByText('Changes Saved');

  expect(await choice('Secure Mode', 'Passive')).toBeChecked();
  await user.save();
  expect((await savedBy(owner)).secure).toBe(false);
});

function Host() {
  const [isHere, setHere] = useState(true);
  return (
    <>
      <button type="button" onClick={() => setHere(!isHere)}>
        Go
      </button>
      {isHere && <WorkspaceSettings />}
    </>
  );
}

test('keeps edits while a host that does not ask shows another page', async () => {
  const user = show(await workspaceOwner(server), <Host />);
  await user.fill(await field('Workspace Name'), 'Half a na');
  await user.click(screen.getByText('Go'));
  await user.click(screen.getByText('Go'));
  expect(await field('Workspace Name')).toHaveValue('Half a na');
});

test("two admins' changes to Allowed Domains both hold", async () => {
  const owner = await workspaceOwner(server);
  const saveElsewhere = (allowedDomains) =>
    unwrap(owner.client.workspaces.saveSettings({ allowedDomains }));
  await saveElsewhere(['kept.example', 'mine-gone.example', 'theirs-gone.example']);
  const user = show(owner, <WorkspaceSettings />);
  await user.click(await screen.findByLabelText('Remove mine-gone.example'));
  await user.click(screen.getByText('Add New'));
  await user.type(await field('Domain'), 'mine.example{Enter}');

  await saveElsewhere(['kept.example', 'mine-gone.example', 'theirs.example']);
  await user.save();
  expect((await savedBy(owner)).allowedDomains).toEqual([
    'kept.example',
    'theirs.example',
    'mine.example',
  ]);
});

test('shows whether the top is private, and asks before it changes that', async () => {
  const owner = await workspaceOwner(server);
  await unwrap(owner.files.setAccess({ path: '/', access: 'private' }));
  const user = show(owner, <WorkspaceSettings />);
  await user.click(await screen.findByText('Make Public'));
  const question = await dialog();
  expect((await savedBy(owner)).access).toBe('private');

  await user.press('Make Public', question);
  await screen.findByText('Make Private');
  expect((await savedBy(owner)).access).toBe('public');
});

test('takes typed and pasted domains, and hands back what is not one', async () => {
  const owner = await workspaceOwner(server);
  const user = show(owner, <WorkspaceSettings />);
  await user.click(await screen.findByText('Add New'));
  const input = await field('Domain');

  await user.keyboard('{Enter}');
  expect(screen.queryByText('New Changes Detected')).toBeNull();
  await user.paste('https://WWW.Example.com/, *.example.com münchen.de www.example.com no!pe');
  await user.keyboard('{Enter}');
  await screen.findByText('Not a domain: no!pe');
  expect(input).toHaveValue('no!pe');
  await user.fill(input, 'gone.example');
  await user.press('Add', await dialog());
  await user.click(await screen.findByLabelText('Remove gone.example'));
  await user.save();

  expect((await savedBy(owner)).allowedDomains).toEqual([
    'www.example.com',
    '*.example.com',
    'xn--mnchen-3ya.de',
  ]);
});

test('a Member sees the settings read-only, without key values', async () => {
  const owner = await workspaceOwner(server);
  const uploadKeys = [{ name: 'Forms', path: '/', allowed: ['pdf'] }];
  await unwrap(
    owner.client.workspaces.saveSettings({ uploadKeys, allowedDomains: ['example.com'] }),
  );
  show(await owner.addMember('member'), <WorkspaceSettings />);

  await screen.findByText('You can view these settings, but not change them.');
  expect(screen.getByText('Hidden')).toBeVisible();
  expect(screen.getByText('example.com')).toBeVisible();
  expect(document.querySelectorAll('input:enabled:not([readonly])')).toHaveLength(0);
  expect([...document.querySelectorAll('button')].map((button) => button.textContent)).toEqual([
    'Purge Cache',
  ]);
});

test('a token may change settings, but neither handle keys nor delete', async () => {
  const owner = await workspaceOwner(server);
  const user = show(
    await owner.customer({ permissions: ['settings:read', 'settings:manage'] }),
    <WorkspaceSettings />,
  );
  await user.fill(await field('Workspace Name'), 'By token');
  await user.save();
  expect((await savedBy(owner)).name).toBe('By token');
  expect(screen.queryByText(/Upload Keys|API Keys|Delete Workspace/)).toBeNull();
});

test('a token without settings:read is told so', async () => {
  show(
    await (await workspaceOwner(server)).customer({ permissions: ['files:read'] }),
    <WorkspaceSettings />,
  );
  expect(await screen.findByText('You do not have access to this')).toBeVisible();
});

test('a workspace that holds a lock is not deleted, and the dialog names the cause', async () => {
  const owner = await workspaceOwner(server);
  await owner.files.lock({ id: (await owner.upload('/deed.txt')).id, locked: true });
  const user = show(owner, <WorkspaceSettings />);
  await user.click(await screen.findByRole('button', { name: 'Delete Workspace' }));
  await user.type(await field('Type “Test Workspace” to confirm'), 'Test Workspace{Enter}');
  await (await dialog()).findByText(/^\/deed.txt is locked. A workspace cannot be deleted/);
});

test('the Owner deletes the workspace after typing its name', async () => {
  const owner = await workspaceOwner(server);
  const onDelete = vi.fn();
  const user = show(owner, <WorkspaceSettings onDelete={onDelete} />);
  await user.click(await screen.findByRole('button', { name: 'Delete Workspace' }));

  const input = await field('Type “Test Workspace” to confirm');
  await user.fill(input, 'Test');
  expect((await dialog()).getByRole('button', { name: 'Delete' })).toBeDisabled();
  // With a direction mark, as a copy of the name may have.
  await user.type(input, ' Workspace\u2069{Enter}');
  await waitFor(() => expect(onDelete).toHaveBeenCalledOnce());
  expect(await unwrap(owner.client.workspaces.list())).toEqual([]);
});
