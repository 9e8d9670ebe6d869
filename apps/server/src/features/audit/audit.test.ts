import { createCdnClient, unwrap } from '@stowage/api-client';
import { auditTopicOf } from '@stowage/api-client/rules';
import { expect, test } from 'vitest';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { ALLOW_RECEIVERS } from '../../../../../testing/webhook-receiver';
import { DAY } from '../../base/clock';
import { subscribe } from '../webhooks/testing/subscriber';

const server = serverForTests(ALLOW_RECEIVERS);

const eventsOf = async ({ client }, query?) => (await unwrap(client.activity.audit(query))).events;

const linesOf = async (viewer, query?) =>
  (await eventsOf(viewer, query)).reverse().map(({ subjectName, action, targetName, changes }) => {
    const fields = changes.map((change) => Object.values(change).join('>'));
    return [subjectName, action, targetName, ...fields].filter(Boolean).join(' ');
  });

test('changes to members are recorded, under the names of the time', async () => {
  const owner = await workspaceOwner(server, 'Olive');
  const { members, invitations } = owner.client;
  const [ann, bob] = [
    await owner.addMember('admin', 'Ann'),
    await owner.addMember('member', 'Bob'),
  ];
  await invitations.create('guest@example.com');
  await invitations.revoke((await unwrap(invitations.list()))[0].id);
  await members.demote(ann.id);
  await members.demote(ann.id);
  expect((await ann.client.members.kick(bob.id)).status).toBe(403);
  await members.kick(bob.id);
  await members.handOver(ann.id);
  await members.leave();
  await owner.client.auth.saveProfile({ name: 'Someone Else' });

  expect(await linesOf(ann)).toEqual([
    `Olive member.invited ${ann.email}`,
    'Ann member.joined Ann',
    'Olive member.promoted Ann',
    `Olive member.invited ${bob.email}`,
    'Bob member.joined Bob',
    'Olive member.invited guest@example.com',
    'Olive member.invitation_revoked guest@example.com',
    'Olive member.demoted Ann',
    'Olive member.removed Bob',
    'Olive member.made_owner Ann',
    'Olive member.left Olive',
  ]);
});

test('settings, keys and webhooks are recorded as far as they changed, without a secret or a path', async () => {
  const owner = await workspaceOwner(server, 'Olive');
  const { workspaces, apiKeys, webhooks, members } = owner.client;
  const draft = { name: 'Form', path: '/inbox', allowed: null };
  const settings = { name: 'Test Workspace', secure: true, cacheSeconds: 60 };
  const [uploadKey] = (await unwrap(workspaces.saveSettings({ ...settings, uploadKeys: [draft] })))
    .uploadKeys;
  await workspaces.saveSettings(settings);
  await workspaces.saveSettings({ uploadKeys: [{ ...uploadKey, path: '/clients/acme' }] });
  const admin = await owner.addMember('admin');
  await admin.client.apiKeys.create({ name: 'Theirs', permissions: ['files:read'] });
  await members.kick(admin.id, { renewUploadKeys: true });
  await workspaces.saveSettings({ uploadKeys: [] });

  const key = await unwrap(apiKeys.create({ name: 'Backend', permissions: ['settings:manage'] }));
  const backend = { client: createCdnClient({ baseUrl: server.url, apiKey: key.secret }) };
  const { webhook, receiver } = await subscribe(backend);
  await webhooks.update(webhook.id, { url: `${receiver.url}?token=hush`, paused: true });
  await webhooks.rotateSecret(webhook.id);
  await webhooks.delete(webhook.id);
  await apiKeys.revoke(key.id);

  const { host } = new URL(receiver.url);
  expect((await linesOf(owner)).filter((line) => !line.includes('member.'))).toEqual([
    'Olive settings.changed secure>false>true cacheSeconds>3600>60',
    'Olive key.upload_key_created Form',
    'Olive key.upload_key_changed Form folder',
    'Test User key.created Theirs permissions>files:read',
    'Olive key.revoked Theirs',
    'Olive key.upload_key_renewed Form',
    'Olive key.upload_key_deleted Form',
    'Olive key.created Backend permissions>settings:manage',
    `Backend webhook.created ${host}`,
    `Olive webhook.changed ${host} url paused>false>true`,
    `Olive webhook.secret_rotated ${host}`,
    `Olive webhook.deleted ${host}`,
    'Olive key.revoked Backend',
  ]);
});

test('each caller sees only the topics, and the names, that it may list', async () => {
  const owner = await workspaceOwner(server, 'Olive');
  const [member, admin] = [await owner.addMember(), await owner.addMember('admin')];
  await owner.client.workspaces.saveSettings({ secure: true });
  await subscribe(owner);
  const token = (permissions, more?) => owner.customer({ permissions, ...more });
  const [reader, manager] = [await token(['settings:read']), await token(['settings:manage'])];
  const topicsFor = async (viewer) =>
    [...new Set((await eventsOf(viewer)).map(({ action }) => auditTopicOf(action)))].sort();

  expect(await topicsFor(admin)).toEqual(['keys', 'members', 'settings', 'webhooks']);
  expect(await topicsFor(member)).toEqual(['members', 'settings']);
  expect(await topicsFor(manager)).toEqual(['webhooks']);
  expect(await linesOf(reader)).toEqual(['settings.changed secure>false>true']);
  expect(await linesOf(await workspaceOwner(server))).toEqual([]);

  const withGrants = await token(['settings:manage'], {
    grants: [{ path: '/a', permissions: [] }],
  });
  for (const [{ client }, query] of [
    [member, { topic: 'keys' }],
    [await owner.customer({ root: '/customers/1' })],
    [withGrants],
  ]) {
    expect((await client.activity.audit(query)).status).toBe(403);
  }
});

test('it is paged and filtered, and kept for CHANGES_DAYS', async () => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember();
  server.skip(20 * DAY);
  const from = new Date(server.deps.clock.now());
  await owner.client.workspaces.saveSettings({ secure: true });
  const actionsFor = async (query?) => (await eventsOf(owner, query)).map(({ action }) => action);

  const { nextCursor: cursor } = await unwrap(owner.client.activity.audit({ limit: 2 }));
  expect(await actionsFor({ cursor })).toEqual(['member.invited']);
  expect(await actionsFor({ subject: member.id })).toEqual(['member.joined']);
  expect(await actionsFor({ from })).toEqual(['settings.changed']);

  server.skip(11 * DAY);
  expect(await actionsFor()).toEqual(['settings.changed']);
  await runRecurringJobs(server);
  expect(await server.deps.db.selectFrom('auditEvents').select('action').execute()).toHaveLength(1);
});
