import { createCdnClient, unwrap } from '@stowage/api-client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addSecondFactor } from '../../../../../testing/authenticator';
import { createInstallation, spawnStowage } from '../../../../../testing/installation';
import {
  PASSWORD,
  unverifiedUser,
  verifiedUser,
  visitor,
  workspaceOwner,
} from '../../../../../testing/people';
import { startTestServer } from '../../../../../testing/start-server';

const SETUP = ['setup', '--email', ' Ada@Example.com', '--workspace', 'acme', '--private'];
const WITH_PASSWORD = { STOWAGE_PASSWORD: PASSWORD };

const installation = await createInstallation();
const run = (words, env = {}) => spawnStowage(words, { ...installation.env, ...env }).ended;
const failure = (text) => ({ status: 1, stdout: '', stderr: expect.stringContaining(text) });
const logIn = (email, password) => visitor(server).client.auth.logIn({ email, password });

let server: Awaited<ReturnType<typeof startTestServer>>;
let first: { workspaceId: string; apiKey: string };

beforeAll(async () => {
  // Before any server has run.
  first = JSON.parse((await run(SETUP, WITH_PASSWORD)).stdout);
  server = await startTestServer(installation.env);
});
afterAll(() => server.stop().finally(installation.remove));

test('setup makes an owner, a private workspace and a key, and beside a server only another key', async () => {
  const again = JSON.parse((await run(SETUP)).stdout);
  expect(again).toEqual({ workspaceId: first.workspaceId, apiKey: expect.any(String) });
  for (const { apiKey } of [first, again]) {
    const { tokens } = createCdnClient({ baseUrl: server.url, apiKey });
    await unwrap(tokens.create({ subject: 's', root: '/s', permissions: ['files:read'] }));
  }

  const { client } = visitor(server);
  await unwrap(client.auth.logIn({ email: 'ada@example.com', password: PASSWORD }));
  expect(await unwrap(client.workspaces.list())).toMatchObject([
    { path: 'acme', access: 'private' },
  ]);
});

test('setup names what is wrong, and takes an unverified account from whoever registered it', async () => {
  const [claimant, other] = [await unverifiedUser(server), await workspaceOwner(server)];
  const setUp = (email, path, env?) =>
    run(['setup', '--email', email, '--workspace', path, '--private'], env);
  expect(await setUp(claimant.email, 'a/b')).toMatchObject(failure('A path starts with'));
  expect(await setUp(claimant.email, 'new')).toMatchObject(failure('Set STOWAGE_PASSWORD'));
  expect(await setUp(claimant.email, 'ACME')).toMatchObject(failure('belongs to ada@example.com'));
  expect(await setUp(other.email, other.workspace.path)).toMatchObject(failure('is public'));

  const quoted = { STOWAGE_PASSWORD: '"a password"' };
  expect(await setUp(claimant.email, 'new', quoted)).toMatchObject(failure('is in quotes'));

  await setUp(claimant.email, 'new', { STOWAGE_PASSWORD: "the operator's\r" });
  expect((await claimant.client.auth.me()).status).toBe(401);
  await unwrap(logIn(claimant.email, "the operator's"));
});

test('a new password leaves a second factor on, until that is turned off too', async () => {
  const person = await verifiedUser(server);
  await addSecondFactor(server, person);
  const users = JSON.parse((await run(['users', '--json'])).stdout);
  expect(users.at(-1)).toMatchObject({ email: person.email, secondFactor: true, workspaces: 0 });

  const password = (await run(['reset-password', person.email])).stdout.trim().split(' ').at(-1);
  expect((await person.client.auth.me()).status).toBe(401);
  expect((await logIn(person.email, password)).error.code).toBe('second_factor_required');
  await run(['disable-second-factor', person.email]);
  await unwrap(logIn(person.email, password));
});

test('a link to single sign-on can be forgotten, and made by hand', async () => {
  const { id, email, client } = await verifiedUser(server);
  const identities = { issuer: 'https://id.example', subject: 'before', userId: id };
  await server.deps.db.insertInto('identities').values(identities).execute();
  expect((await run(['reset-sso', email])).stdout).toContain('is signed out');
  expect((await client.auth.me()).status).toBe(401);
  expect(await server.deps.db.selectFrom('identities').selectAll().execute()).toEqual([]);

  const link = ['--issuer', identities.issuer, '--subject', 'chosen'];
  expect((await run(['reset-sso', email, ...link])).status).toBe(0);
  const other = await verifiedUser(server);
  expect(await run(['reset-sso', other.email, ...link])).toMatchObject(failure('another account'));
  expect(await server.deps.db.selectFrom('identities').selectAll().execute()).toEqual([
    { ...identities, subject: 'chosen' },
  ]);
});

test('a workspace is handed to someone outside it, which is recorded', async () => {
  const [owner, heir] = [await workspaceOwner(server), await verifiedUser(server)];
  const { path } = owner.workspace;
  await owner.client.invitations.create(heir.email);
  expect(await run(['set-owner', path, 'nobody@example.com'])).toMatchObject(failure('No account'));
  await run(['set-owner', path, heir.email]);

  const { stdout } = await run(['workspaces']);
  expect(stdout).toMatch(/^PATH +OWNER +MEMBERS +USED +QUOTA +NAME\n/);
  expect(stdout).toMatch(
    new RegExp(`^${path} +${heir.email} +2 +0 B +10 GB +Test Workspace$`, 'm'),
  );
  expect(await unwrap(owner.client.invitations.list())).toEqual([]);
  const [event] = (await unwrap(owner.client.activity.audit())).events;
  expect(event).toMatchObject({ via: 'operator', action: 'member.made_owner', targetId: heir.id });
});
