import { describe, expect, test } from 'vitest';
import { createCdnClient } from '../../../../../packages/api-client/src/index';
import {
  httpCaller,
  invitationLinkFor,
  lastCodeFor,
  PASSWORD,
  unverifiedUser,
  verifiedUser,
  visitor,
  workspaceOwner,
} from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { DAY } from '../../base/clock';

const server = serverForTests();
const tokenFor = async (email) => (await invitationLinkFor(server, email)).split('/').at(-1);

describe('an invitation', () => {
  async function invited() {
    const [owner, guest] = [await workspaceOwner(server, 'The Owner'), await verifiedUser(server)];
    await owner.client.invitations.create(` ${guest.email.toUpperCase()} `);
    return { owner, guest, token: await tokenFor(guest.email) };
  }

  test('can be looked up by anyone, and accepted once, by its address alone', async () => {
    const { owner, guest, token } = await invited();
    expect((await visitor(server).client.invitations.lookUp(token)).data).toEqual({
      email: guest.email,
      workspace: { name: 'Test Workspace', logo: null },
      inviter: { name: 'The Owner' },
    });
    expect((await (await verifiedUser(server)).client.invitations.accept(token)).error.code).toBe(
      'wrong_address',
    );

    const replies = await Promise.all([
      guest.client.invitations.accept(token),
      guest.client.invitations.accept(token),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    expect((await guest.client.actor()).data).toMatchObject({
      workspaceId: owner.workspace.id,
      role: 'member',
    });
    expect((await owner.client.invitations.create(guest.email)).status).toBe(409);
    expect((await owner.client.invitations.list()).data).toEqual([]);
  });

  test('is a notification, unseen until it is marked', async () => {
    const { guest, token } = await invited();
    expect((await guest.http('GET /get/notifications')).body).toMatchObject([
      { from: 'The Owner', method: `Invite:${server.url}/app/invitation/${token}`, seen: false },
    ]);
    await guest.client.notifications.markSeen();
    expect((await guest.client.notifications.list()).data).toMatchObject([
      { seen: true, invitationToken: token },
    ]);
  });

  test('is hidden from an account until it has verified that address', async () => {
    const [owner, { client, email }] = [await workspaceOwner(server), await unverifiedUser(server)];
    await owner.client.invitations.create(email);
    expect((await client.notifications.list()).data).toEqual([]);
    await client.notifications.markSeen();

    await client.auth.sendCode();
    await client.auth.verify(await lastCodeFor(server, email));
    expect((await client.notifications.list()).data).toMatchObject([{ seen: false }]);
  });

  test('lasts seven days', async () => {
    const { guest, token } = await invited();
    server.skip(6.9 * DAY);
    expect((await guest.client.invitations.lookUp(token)).status).toBe(200);
    server.skip(0.1 * DAY);
    expect((await guest.client.invitations.accept(token)).status).toBe(404);
    expect((await guest.client.notifications.list()).data).toEqual([]);
  });

  test('ends when it is sent again or revoked, and a Member revokes only their own', async () => {
    const { owner, guest, token } = await invited();
    const { invitations } = (await owner.addMember()).client;
    const [{ id, link }] = (await invitations.list()).data;
    expect(link).toBeNull();
    expect((await invitations.resend(id)).status).toBe(403);
    expect((await invitations.revoke(id)).status).toBe(403);

    await invitations.create(guest.email);
    expect((await guest.client.invitations.accept(token)).status).toBe(404);
    expect((await invitations.revoke((await invitations.list()).data[0].id)).status).toBe(200);
    expect((await guest.client.notifications.list()).data).toEqual([]);
  });

  describe('to a closed server', () => {
    const closed = serverForTests({ REGISTRATION: 'invite' });

    test('lets its address register', async () => {
      await (await workspaceOwner(closed)).client.invitations.create('guest@example.com');
      const register = (email) =>
        visitor(closed).client.auth.register({ name: 'Guest', email, password: PASSWORD });
      expect([
        (await register('other@example.com')).status,
        (await register('guest@example.com')).status,
      ]).toEqual([403, 201]);
    });
  });
});

test('who may kick, promote and demote whom', async () => {
  const owner = await workspaceOwner(server);
  const [admin, otherAdmin, member, otherMember] = [
    await owner.addMember('admin'),
    await owner.addMember('admin'),
    await owner.addMember(),
    await owner.addMember(),
  ];
  const attempts = [
    [member, 'kick', otherMember, 403],
    [admin, 'kick', otherAdmin, 403],
    [admin, 'kick', owner, 403],
    [admin, 'promote', member, 403],
    [admin, 'demote', otherAdmin, 403],
    [owner, 'kick', owner, 403],
    [owner, 'demote', owner, 403],
    [owner, 'promote', await verifiedUser(server), 404],
    [admin, 'kick', otherMember, 200],
    [owner, 'kick', otherAdmin, 200],
    [owner, 'demote', admin, 200],
    [owner, 'promote', member, 200],
  ];
  for (const [index, [actor, action, target, status]] of attempts.entries()) {
    expect((await actor.client.members[action](target.id)).status, `attempt ${index}`).toBe(status);
  }
  expect((await owner.client.members.list()).data).toMatchObject([
    { id: owner.id, role: 'owner' },
    { id: admin.id, role: 'member' },
    { id: member.id, role: 'admin' },
  ]);
});

test.each([
  ['is kicked', (owner, member) => owner.client.members.kick(member.id)],
  ['leaves', (_owner, member) => member.client.members.leave()],
])('someone who %s loses access at once, and their invitations end', async (_how, remove) => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember();
  await member.client.invitations.create('second-address@example.com');
  await remove(owner, member);

  expect(
    (
      await member.http('GET /cdn/storage/list', undefined, {
        'x-workspace-id': owner.workspace.id,
      })
    ).status,
  ).toBe(404);
  expect((await member.client.auth.me()).data.workspaceId).toBeNull();
  expect((await owner.client.invitations.list()).data).toEqual([]);
});

describe("an Admin's keys", () => {
  async function setUp() {
    const owner = await workspaceOwner(server);
    const admin = await owner.addMember('admin', 'The Admin');
    await owner.client.apiKeys.create({ name: "Owner's" });
    const permissions = ['members:manage'];
    const { data: key } = await admin.client.apiKeys.create({ name: "Admin's", permissions });
    const backend = createCdnClient({ baseUrl: server.url, apiKey: key.secret });
    const { token } = (await backend.tokens.create({ subject: 'x', root: '/', permissions })).data;
    const page = createCdnClient({ baseUrl: server.url, getToken: async () => token });
    await backend.invitations.create('by-key@example.com');
    await page.invitations.create('by-token@example.com');
    return { owner, admin, backend, page };
  }

  test.each([
    ['are kicked', (owner, admin) => owner.http('POST /workspace/kick', { user: admin.id })],
    ['leave', (_owner, admin) => admin.client.members.leave()],
  ])(
    'end when they %s, with the tokens and invitations that came of them',
    async (_how, remove) => {
      const { owner, admin, backend, page } = await setUp();
      expect((await owner.client.invitations.list()).data).toHaveLength(2);
      await remove(owner, admin);

      expect((await backend.invitations.create(admin.email)).status).toBe(401);
      expect((await page.actor()).status).toBe(401);
      expect((await owner.client.invitations.list()).data).toEqual([]);
      expect((await owner.client.apiKeys.list()).data).toMatchObject([{ name: "Owner's" }]);
    },
  );

  test('are kept on request, and listed with their maker and last use', async () => {
    const { owner, admin, backend } = await setUp();
    await owner.client.members.kick(admin.id, { keepKeys: true });
    const list = async () => (await owner.client.apiKeys.list()).data;
    const [unused, used] = await list();
    expect(unused).toMatchObject({ createdBy: { id: owner.id, isMember: true }, lastUsedAt: null });
    expect(used.createdBy).toEqual({ id: admin.id, name: 'The Admin', isMember: false });

    // A use so soon after the last costs no write.
    expect((await backend.actor()).status).toBe(200);
    expect((await list())[1].lastUsedAt).toEqual(used.lastUsedAt);
    server.skip(DAY);
    await backend.actor();
    expect((await list())[1].lastUsedAt - used.lastUsedAt).toBeGreaterThanOrEqual(DAY);
  });

  test('the upload keys that they could read are replaced on request', async () => {
    const owner = await workspaceOwner(server);
    const admin = await owner.addMember('admin');
    const uploadKeys = [{ name: 'Form', path: '/inbox', allowed: null }];
    const [before] = (await owner.client.workspaces.saveSettings({ uploadKeys })).data.uploadKeys;
    await owner.client.members.kick(admin.id, { renewUploadKeys: true });
    const [after] = (await owner.client.workspaces.get(owner.workspace.id)).data.uploadKeys;

    const form = new FormData();
    form.set('file', new Blob(['x']), 'a.txt');
    const upload = ({ key }) =>
      httpCaller(server)('POST /cdn/upload', form, { 'x-upload-key': key });
    expect([(await upload(before)).status, (await upload(after)).status]).toEqual([401, 200]);
    expect(await owner.contents()).toEqual(['/inbox/a.txt@1']);
  });
});
