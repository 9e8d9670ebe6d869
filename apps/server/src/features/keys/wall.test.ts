import { unwrap } from '@stowage/api-client';
import { defaultApiKeyPermissions } from '@stowage/api-client/rules';
import { expect, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { httpCaller, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import {
  furnish,
  holderOfToken,
  ROUTES,
  requestFor,
  TUS,
  transcriptOf,
} from '../../app/testing/every-route';
import { statusAt } from '../../delivery/testing/requests';

const server = serverForTests({ TRUST_PROXY: 'true' });

const permissions = defaultApiKeyPermissions();

/** The ways in which a customer might name what is their neighbour's. */
const PATHS = [
  '/',
  '/customers',
  '/customers/10/docs',
  '/../10/docs/a.txt',
  '/%2e%2e/10',
  '..\\10',
];

const customerIn = (owner, root) => holderOfToken(server, owner, { root, permissions });

test('a customer with neighbours gets the same replies as one without, and changes nothing of theirs', async () => {
  const [crowded, lonely] = [await workspaceOwner(server), await workspaceOwner(server)];
  const neighbour = await customerIn(crowded, '/customers/10');
  const theirs = await furnish(neighbour);
  await crowded.files.trash(await crowded.upload('/customers/gone.txt'));
  theirs.uuids.push(
    (await crowded.files.get({ path: '/customers' })).data.uuid,
    crowded.workspace.id,
  );
  const stateOfNeighbour = async () => [
    await neighbour.contents(),
    await neighbour.contents({ trash: true }),
    (await neighbour.files.changes()).data.changes,
    (await neighbour.http(`HEAD /cdn/storage/tus/${theirs.id}`, undefined, TUS)).headers.get(
      'upload-offset',
    ),
  ];
  const before = await stateOfNeighbour();

  const transcripts = [];
  for (const owner of [crowded, lonely]) {
    const customer = await customerIn(owner, '/customers/1');
    await customer.upload('/mine.txt');
    transcripts.push(await transcriptOf(customer, owner.workspace.id, { ...theirs, paths: PATHS }));
  }
  expect(transcripts[0]).toEqual(transcripts[1]);
  expect(await stateOfNeighbour()).toEqual(before);
});

test('those requests are sound: aimed at what is its own, a token gets through on each route', async () => {
  const owner = await workspaceOwner(server);
  const refused = [];
  for (const [index, route] of ROUTES.filter((it) => it.includes(' /cdn/')).entries()) {
    const customer = await customerIn(owner, `/customers/${index}`);
    const { uuids, ...named } = await furnish(customer);
    const paths = ['/docs/a.txt', '/docs', '/new'].map((path) => ({ path }));
    const statuses = [];
    for (const name of [...uuids.map((uuid) => ({ uuid })), ...paths]) {
      statuses.push((await customer.http(...requestFor(route, { ...named, ...name }))).status);
    }
    if (Math.min(...statuses) >= 300) refused.push(route);
  }
  // That upload is unfinished, and the POST is a stand-in for other methods.
  expect(refused).toEqual(['POST /cdn/storage/tus/{id}', 'GET /cdn/storage/tus/{id}/entry']);
});

test("a customer's traffic has none of their neighbour's", async () => {
  const owner = await workspaceOwner(server);
  const [mine, theirs] = [await customerIn(owner, '/c/1'), await customerIn(owner, '/c/10')];
  for (const [customer, path] of [
    [theirs, '/secret.txt'],
    [mine, '/mine.txt'],
  ]) {
    await (await fetch((await customer.upload(path, '12345')).url)).arrayBuffer();
  }
  await (await fetch(`${server.cdnUrl}/${owner.workspace.path}/c/1x/missing`)).arrayBuffer();
  const range = { from: new Date(Date.now() - 3_600_000), to: new Date(Date.now() + 60_000) };
  const requests = async () => (await unwrap(owner.client.traffic.rawLogs(range))).length;
  await expect.poll(requests, { timeout: 15_000 }).toBe(5);

  const { traffic } = mine.client;
  const paths = (rows) => rows.map(({ path }) => path);
  expect(paths(await unwrap(traffic.rawLogs(range)))).toEqual(['/mine.txt', '/mine.txt']);
  expect((await unwrap(traffic.logs({ ...range, search: '/c/' }))).rows).toEqual([]);
  expect(paths(await unwrap(traffic.topFiles({ ...range, by: 'bytes' })))).toEqual(['/mine.txt']);
  expect((await unwrap(traffic.series(range))).totals).toMatchObject({
    ...{ requests: 2, uploads: 1, outgoing: 5, incoming: 5, memoryUsage: 0 },
  });
});

test("nobody fetches a customer's file without its own signature", async () => {
  const owner = await workspaceOwner(server);
  const { path: slug } = owner.workspace;
  const [boundDomain, allowedDomains] = [`${slug}.example.com`, ['partner.example.com']];
  await unwrap(owner.client.workspaces.saveSettings({ boundDomain, allowedDomains, secure: true }));
  const [mine, theirs] = [await customerIn(owner, '/c/1'), await customerIn(owner, '/c/2')];
  const { uuid, url } = await theirs.upload('/index.html', await photo());
  const { search: borrowed } = new URL((await mine.upload('/index.html', await photo())).url);
  expect((await fetch(url)).status).toBe(200);

  const places = [
    [`/${uuid}`],
    [`/${slug}/c/2/index.html`],
    [`/${uuid}`, boundDomain],
    ['/c/2/index.html', boundDomain],
    ['/c/2/', boundDomain],
  ];
  for (const [path, host] of places) {
    for (const query of ['', '?download', '?w=10', borrowed]) {
      const headers = {
        ...(host && { host }),
        referer: 'https://partner.example.com/',
        authorization: `Bearer ${mine.token}`,
      };
      const status = await statusAt(server.cdnUrl + path + query, headers);
      expect(status, `${host ?? ''}${path}${query}`).toBe(403);
    }
  }
});

test('an upload key writes below its path alone, and is told nothing of the rest', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a.txt');
  const uploadKeys = [{ name: 'Form', path: '/inbox', allowed: null }];
  const [{ key }] = (await unwrap(owner.client.workspaces.saveSettings({ uploadKeys }))).uploadKeys;
  for (const path of PATHS) {
    const [, form] = requestFor('POST /cdn/upload', { path });
    await httpCaller(server)('POST /cdn/upload', form, { 'x-upload-key': key });
  }
  const contents = await owner.contents();
  expect(contents).toContain('/inbox/customers/a.txt@1');
  expect(contents.filter((path) => !path.startsWith('/inbox/'))).toEqual(['/a.txt@1']);
});
