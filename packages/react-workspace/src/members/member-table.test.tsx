import { createCdnClient, unwrap } from '@stowage/api-client';
import { screen, waitFor, within } from '@testing-library/react';
import { afterEach, expect, inject, test, vi } from 'vitest';
import { invitationLinkFor, verifiedUser, workspaceOwner } from '../../../../testing/people';
import { MemberTable } from '../index';
import { buttonsIn, dialog, held, rowWith, show } from '../testing/show';

const server = inject('server');

afterEach(() => vi.useRealTimers());

async function rolesIn({ client }) {
  return (await unwrap(client.members.list())).map(({ role }) => role);
}

test('the Owner promotes, demotes and kicks, and cannot leave', async () => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember('member');
  const user = show(owner, <MemberTable />);
  const row = await rowWith(member.email);
  expect((await rowWith(owner.email)).getByText('Cannot modify owner')).toBeVisible();
  expect(screen.queryByText('Leave Workspace')).toBeNull();

  await user.press('Promote', row);
  await screen.findByText('Member promoted to admin');
  await row.findByText('Admin');
  expect(await rolesIn(owner)).toEqual(['owner', 'admin']);
  expect(row.getByRole('button', { name: 'Demote' })).toHaveFocus();

  await user.press('Demote', row);
  await screen.findByText('Member demoted to member');
  await row.findByText('Member');

  await user.press('Kick', row);
  await user.press('Kick', await dialog());
  await screen.findByText('Member kicked from workspace');
  await waitFor(() => expect(screen.queryByText(member.email)).toBeNull());
  expect(await rolesIn(owner)).toEqual(['owner']);
});

test('the Owner hands the workspace over, and may then leave it', async () => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember('member');
  const user = show(owner, <MemberTable />);
  await user.press('Hand Over Workspace');
  await user.selectOptions((await dialog()).getByLabelText('New Owner'), member.id);
  await user.press('Hand Over', await dialog());
  await screen.findByRole('button', { name: 'Leave Workspace' });
  expect((await rowWith(member.email)).getByText('Cannot modify owner')).toBeVisible();
  expect(screen.queryByText('Hand Over Workspace')).toBeNull();
});

test('an Admin may only kick plain members, and is told when that fails', async () => {
  const owner = await workspaceOwner(server);
  const admin = await owner.addMember('admin');
  const other = await owner.addMember('admin');
  const member = await owner.addMember('member');
  const user = show(admin, <MemberTable />);
  expect(buttonsIn(await rowWith(admin.email))).toEqual([]);
  expect(buttonsIn(await rowWith(other.email))).toEqual([]);
  expect(buttonsIn(await rowWith(member.email))).toEqual(['Kick']);

  await unwrap(owner.client.members.promote(member.id));
  await user.press('Kick');
  await user.press('Kick', await dialog());
  await screen.findByText('Failed to kick member.');
  await (await rowWith(member.email)).findByText('Admin');
});

test('a Member has no actions, and may leave', async () => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember('member');
  await unwrap(owner.client.invitations.create('guest@example.com'));
  const onLeave = vi.fn();
  const user = show(member, <MemberTable onLeave={onLeave} />);
  expect(buttonsIn(await rowWith(member.email))).toEqual([]);
  expect(buttonsIn(await rowWith('guest@example.com'))).toEqual([]);

  await user.press('Leave Workspace');
  await user.press('Leave', await dialog());
  await waitFor(() => expect(onLeave).toHaveBeenCalledOnce());
  await waitFor(() => expect(screen.queryByRole('table', { hidden: true })).toBeNull());
  expect(await rolesIn(owner)).toEqual(['owner']);
});

test("follows a change of the viewer's own role, and their removal", async () => {
  const owner = await workspaceOwner(server);
  const [viewer, member] = [await owner.addMember('member'), await owner.addMember('member')];
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  show(viewer, <MemberTable />, { workspaceId: owner.workspace.id });
  const row = await rowWith(member.email);

  await unwrap(owner.client.members.promote(viewer.id));
  vi.advanceTimersByTime(20_000);
  await row.findByText('Kick');

  await unwrap(owner.client.members.kick(viewer.id));
  vi.advanceTimersByTime(20_000);
  // The members, the invitations and the actor are each refused in their own time.
  await waitFor(() => expect(screen.queryByText(member.email)).toBeNull());
  expect(screen.getAllByText('You do not have access to this')).not.toEqual([]);
});

test('checks an address, invites it normalised, and revokes the invitation', async () => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember('member');
  const user = show(owner, <MemberTable />);
  await rowWith(owner.email);
  await user.press('Invite People');
  const input = await screen.findByPlaceholderText('Enter Email');

  await user.press('Invite', await dialog());
  await screen.findByText('Please enter an email.');
  for (const [typed, answer] of [
    [owner.email.toUpperCase(), 'You cannot invite yourself.'],
    [member.email, 'This user already in workspace'],
    ['nobody', 'Something went wrong'],
    [' Ada@Example.com ', 'Invited, but no mail has gone out'],
  ]) {
    await user.fill(input, typed);
    await user.keyboard('{Enter}');
    await screen.findByText(answer);
  }

  const row = await rowWith('ada@example.com');
  expect(row.getByText('Not mailed')).toBeVisible();
  await user.press('Copy Link', row);
  expect(await navigator.clipboard.readText()).toBe(
    await invitationLinkFor(server, 'ada@example.com'),
  );
  await user.press('Revoke', row);
  await screen.findByText('Nobody is waiting to join.');
  expect(await unwrap(owner.client.invitations.list())).toEqual([]);
});

test('someone who joins leaves the pending invitations', async () => {
  const [owner, guest] = await Promise.all([workspaceOwner(server), verifiedUser(server)]);
  await unwrap(owner.client.invitations.create(guest.email));
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  show(owner, <MemberTable />);
  await rowWith(guest.email);

  const [{ invitationToken }] = await unwrap(guest.client.notifications.list());
  await unwrap(guest.client.invitations.accept(invitationToken));
  vi.advanceTimersByTime(20_000);
  await screen.findByText('Nobody is waiting to join.');
});

test('says that a slow change is slow, and then gives its true result', async () => {
  const owner = await workspaceOwner(server);
  await owner.addMember('member');
  const { person, release } = held(owner, '/promote');
  const user = show(person, <MemberTable />);
  await screen.findByText('Kick');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });

  await user.press('Promote');
  await vi.advanceTimersByTimeAsync(5000);
  await screen.findByText('This is taking longer than usual...');
  release();
  await screen.findByText('Member promoted to admin');
});

test.each([
  [false, 401],
  [true, 200],
])('Kick names the person and their keys; with Keep %s, a key gets %i', async (keeps, status) => {
  const owner = await workspaceOwner(server);
  const admin = await owner.addMember('admin', 'The Admin');
  await unwrap(owner.client.apiKeys.create({ name: 'Website' }));
  const { secret } = await unwrap(admin.client.apiKeys.create({ name: 'Importer' }));
  const user = show(owner, <MemberTable />);
  await user.press('Kick');
  const question = within(await screen.findByRole('dialog', { name: 'Kick The Admin?' }));
  await question.findByText('Importer');
  expect(question.queryByText('Website')).toBeNull();
  expect(await rolesIn(owner)).toEqual(['owner', 'admin']);

  if (keeps) await user.click(question.getByLabelText('Keep these keys working'));
  await user.press('Kick', question);
  await screen.findByText('Member kicked from workspace');
  expect((await createCdnClient({ baseUrl: server.url, apiKey: secret }).actor()).status).toBe(
    status,
  );
});

test('sorts by name, and keeps a name as text', async () => {
  const owner = await workspaceOwner(server, 'Zebra 10');
  await owner.addMember('member', 'zebra 2');
  await owner.addMember('member', '<b>x</b>');
  const user = show(owner, <MemberTable />);
  const table = within(await screen.findByRole('table', { name: 'Members' }));
  const names = () => table.getAllByText(/zebra|<b>/i).map((name) => name.textContent);

  await user.press('Member', table);
  expect(names()).toEqual(['<b>x</b>', 'zebra 2', 'Zebra 10']);
  await user.press('Member', table);
  expect(names()).toEqual(['Zebra 10', 'zebra 2', '<b>x</b>']);
  expect(table.getByRole('columnheader', { name: 'Member' })).toHaveAttribute(
    'aria-sort',
    'descending',
  );
});

test.each([
  { permissions: ['members:read'], actions: [] },
  { permissions: ['members:read', 'members:manage'], actions: ['Kick'] },
])('a token with $permissions gets $actions', async ({ permissions, actions }) => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember('member');
  show(await owner.customer({ permissions }), <MemberTable />);
  expect(buttonsIn(await rowWith(member.email))).toEqual(actions);
  expect(screen.queryByText('Leave Workspace')).toBeNull();
});

test('a token without members:read is told so', async () => {
  show(
    await (await workspaceOwner(server)).customer({ permissions: ['files:read'] }),
    <MemberTable />,
  );
  expect(await screen.findByText('You do not have access to this')).toBeVisible();
});
