import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { addSecondFactor } from '../../../../../testing/authenticator';
import { photo } from '../../../../../testing/images';
import { PASSWORD, verifiedUser, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const rolesIn = async ({ client }) =>
  (await unwrap(client.members.list())).map(({ id, role }) => [id, role]);

test('the Owner hands a workspace to a member, and stays as an Admin', async () => {
  const owner = await workspaceOwner(server);
  const [admin, member] = [await owner.addMember('admin'), await owner.addMember()];
  const { handOver } = owner.client.members;
  expect((await admin.client.members.handOver(admin.id)).status).toBe(403);
  expect((await handOver((await verifiedUser(server)).id)).status).toBe(404);

  await unwrap(handOver(member.id));
  expect(await rolesIn(owner)).toEqual([
    [member.id, 'owner'],
    [owner.id, 'admin'],
    [admin.id, 'admin'],
  ]);
  expect((await handOver(admin.id)).status).toBe(403);
});

test('requests that cross leave exactly one Owner', async () => {
  const owner = await workspaceOwner(server);
  const [first, second] = [await owner.addMember(), await owner.addMember()];
  const { handOver } = owner.client.members;
  const [one, , two] = await Promise.all([
    handOver(first.id),
    first.client.members.leave(),
    handOver(second.id),
  ]);
  expect([one.ok, two.ok].toSorted()).toEqual([false, true]);
  expect((await rolesIn(owner)).filter(([, role]) => role === 'owner')).toHaveLength(1);
});

test('deleting an account takes its proof, and leaves only its files', async () => {
  const owner = await workspaceOwner(server);
  const admin = await owner.addMember('admin');
  const { client, email } = admin;
  await admin.upload('/theirs.txt');
  const { secret: apiKey } = await unwrap(client.apiKeys.create({ name: 'Theirs' }));
  await client.invitations.create('friend@example.com');
  await client.auth.saveProfile({
    name: 'Al',
    picture: new Blob([await photo({ width: 8, height: 8 })]),
  });
  const { profileId } = await unwrap(client.auth.me());
  const { nextCode } = await addSecondFactor(server, admin);

  const proof = { email, password: PASSWORD, code: nextCode() };
  for (const wrong of [{ email: owner.email }, { password: 'wrong' }, { code: 'wrong' }]) {
    const { error } = await client.auth.deleteAccount({ ...proof, ...wrong });
    expect([error.field]).toEqual(Object.keys(wrong));
  }
  await unwrap(client.auth.deleteAccount(proof));

  expect((await client.auth.me()).status).toBe(401);
  expect((await createCdnClient({ baseUrl: server.url, apiKey }).actor()).status).toBe(401);
  expect((await fetch(`${server.cdnUrl}/avatars/${profileId}`)).status).toBe(404);
  expect(await rolesIn(owner)).toEqual([[owner.id, 'owner']]);
  expect(await unwrap(owner.client.invitations.list())).toEqual([]);
  expect(await owner.contents()).toEqual(['/theirs.txt@1']);
  await unwrap(client.auth.register({ name: 'Al', email, password: PASSWORD }));
});

test('an Owner must first hand their workspace over', async () => {
  const owner = await workspaceOwner(server);
  const proof = { email: owner.email, password: PASSWORD };
  expect((await owner.client.auth.deleteAccount(proof)).error).toMatchObject({
    code: 'owns_workspaces',
    message: expect.stringContaining('Test Workspace'),
  });
  await owner.client.members.handOver((await owner.addMember()).id);
  await unwrap(owner.client.auth.deleteAccount(proof));
});
