import { createCdnClient, unwrap } from '@stowage/api-client';
import { PERMISSIONS } from '@stowage/api-client/rules';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  httpCaller,
  PASSWORD,
  unverifiedUser,
  verifiedUser,
  visitor,
  workspaceOwner,
} from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { ALLOW_RECEIVERS, startReceiver } from '../../../../testing/webhook-receiver';
import { BEARER_NEEDS, CALLERS, documentedRoutes, people, ROUTES } from './testing/route-table';

const server = serverForTests({ TRUST_PROXY: 'true', MAX_WORKSPACES: '100', ...ALLOW_RECEIVERS });

/** What each gets from a route that is not for them. */
const REFUSALS = {
  'signed out': 401,
  unverified: 403,
  outsider: 404,
  member: 403,
  admin: 403,
  owner: 403,
};

const MAKERS = {
  'signed out': () => visitor(server),
  unverified: () => unverifiedUser(server),
  outsider: () => verifiedUser(server),
  member: () => people.owner.addMember(),
  admin: () => people.owner.addMember('admin'),
  /** The same person in another browser. */
  async owner() {
    const browser = visitor(server);
    await browser.client.auth.logIn({ email: people.owner.email, password: PASSWORD });
    return browser;
  },
};

/** Someone whose every request carries these headers, and no cookie. */
function holder(credential) {
  const send = (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...credential } });
  const { files } = createCdnClient({ baseUrl: server.url, fetch: send });
  return { files, http: httpCaller(server, send) };
}

const bearer = (secret) => holder({ authorization: `Bearer ${secret}` });

const BEARERS = {
  'an API key': async (permissions) =>
    bearer((await unwrap(people.owner.client.apiKeys.create({ name: 'Key', permissions }))).secret),
  'a token': async (permissions) => bearer(await people.owner.mintToken({ permissions })),
};

async function statusOf(route, prepare = () => ({}), caller, standIn?) {
  const { id, deliveryId, query = '', body, headers, spare } = await prepare(caller);
  // A call that would end a session or a membership is made by a stand-in.
  const { http } = spare && standIn ? await standIn() : caller;
  const address = route.replace('{id}', id).replace('{deliveryId}', deliveryId);
  const reply = await http(address + query, body, {
    'x-workspace-id': people.owner.workspace.id,
    ...headers,
  });
  return reply.status < 300 ? '2xx' : reply.status;
}

afterAll(() => people.receiver.stop());

beforeAll(async () => {
  people.receiver = await startReceiver();
  people.owner = await workspaceOwner(server);
  for (const [index, name] of CALLERS.slice(0, -1).entries()) {
    people[name] = { ...(await MAKERS[name]()), isStranger: index < CALLERS.indexOf('member') };
  }
  const uploadKeys = [{ name: 'Form', path: '/inbox', allowed: null }];
  const saved = await unwrap(people.owner.client.workspaces.saveSettings({ uploadKeys }));
  people.uploader = {
    http: holder({ 'x-upload-key': saved.uploadKeys[0].key }).http,
    isStranger: true,
  };
});

test('the table lists every route', async () => {
  expect(Object.keys(ROUTES).sort()).toEqual((await documentedRoutes(people.owner)).sort());
});

const FOR_MEMBERS = Object.entries(ROUTES).filter(([, [least]]) => least !== 'signed out');

test.each(FOR_MEMBERS)('%s, for keys and tokens', async (route, [, prepare]) => {
  expect(await statusOf(route, prepare, people.uploader), 'with an upload key').toBe(401);

  const needs = BEARER_NEEDS[route];
  for (const [kind, make] of Object.entries(BEARERS)) {
    const mighty = await make(PERMISSIONS);
    const isForBackend = / \/(embed|jobs)\//.test(route) && kind === 'an API key';
    const expected = needs || isForBackend ? ['2xx'] : [401, 403];
    expect(expected, `with ${kind}`).toContain(await statusOf(route, prepare, mighty));
    if (!needs || needs[0] === 'nothing') continue;

    // What it tries to use is begun by someone who may, so 404 is a refusal too.
    const lacking = await make(PERMISSIONS.filter((permission) => !needs.includes(permission)));
    const status = await statusOf(route, prepare && (() => prepare(mighty)), lacking);
    expect([403, 404], `with ${kind} that lacks ${needs}`).toContain(status);
  }
});

test.each(Object.entries(ROUTES))('%s, for people', async (route, [least, prepare, status]) => {
  const allowed = Array.isArray(least) ? least : CALLERS.slice(CALLERS.indexOf(least));
  for (const name of CALLERS) {
    const expected = allowed.includes(name) ? (status ?? '2xx') : REFUSALS[name];
    expect(await statusOf(route, prepare, people[name], MAKERS[name]), `as ${name}`).toBe(expected);
  }
});
