import { unwrap } from '@stowage/api-client';
import { defaultApiKeyPermissions } from '@stowage/api-client/rules';
import { expect, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { httpCaller, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { BEARER_NEEDS } from '../../app/testing/route-table';
import { statusAt } from '../../delivery/testing/requests';

const server = serverForTests({ TRUST_PROXY: 'true' });

const permissions = defaultApiKeyPermissions();
const TUS = { 'tus-resumable': '1.0.0' };
const ROUTES = Object.keys(BEARER_NEEDS);

/** The ways in which a customer might name what is their neighbour's. */
const PATHS = [
  '/',
  '/customers',
  '/customers/10/docs',
  '/../10/docs/a.txt',
  '/%2e%2e/10',
  '..\\10',
];

async function customerIn(owner, root) {
  const customer = await owner.customer({ root, permissions });
  const authorization = `Bearer ${customer.token}`;
  const send = (url, init) => fetch(url, { ...init, headers: { ...init.headers, authorization } });
  return { ...customer, http: httpCaller(server, send) };
}

/** Gives a customer one of everything, and returns what names each. */
async function furnish({ upload, files, http }) {
  const [file, trashed] = [await upload('/docs/a.txt'), await upload('/docs/old.txt')];
  await upload('/docs/a.txt');
  await files.trash(await upload('/gone/b.txt'));
  await (await fetch(file.url)).arrayBuffer();
  const selection = { uuids: [trashed.uuid] };
  const { undoId } = await unwrap(files.bulk({ action: 'trash', selection }));
  const { headers } = await http('POST /cdn/storage/tus', undefined, {
    ...TUS,
    'upload-length': 5,
    'upload-metadata': `filename ${btoa('c.txt')}`,
  });
  const folders = [await files.get({ path: '/docs' }), await files.get({ path: '/' })];
  return {
    uuids: [file, trashed, ...folders.map(({ data }) => data)].map(({ uuid }) => uuid),
    undoId,
    asOf: (await files.list()).data.asOf,
    id: headers.get('location').split('/').at(-1),
  };
}

/** One request that fits every route, with each field naming the same thing. */
function requestFor(route, { uuid, path, undoId, asOf, id, workspaceId }) {
  const selection = uuid ? { uuids: [uuid] } : { listing: { path, search: '.' } };
  const named = uuid ? { uuid } : { path, oldPath: path, paths: [path] };
  const fields = {
    ...{ selection, undoId, action: 'trash', newPath: '/taken', access: 'public', ...named },
    listing: { path, asOf },
    ...{ content: '', version: 1, expiresIn: 60, by: 'bytes', value: '', mode: 'js' },
    ...{ start: '2020-01-01 00:00:00', end: '2040-01-01 00:00:00' },
    ...{ email: 'guest@example.com', user: uuid, name: 'renamed.txt' },
    ...{ id: uuid, locked: false },
  };
  const address = route.replace('{id}', route.includes('/tus') ? id : workspaceId);
  if (route.startsWith('GET ')) return [`${address}?${new URLSearchParams(named)}`];
  if (route.includes('/tus')) {
    const metadata = `filename ${btoa('t.txt')},${path ? 'path' : 'parent'} ${btoa(path ?? uuid)}`;
    const headers = route.endsWith('/tus')
      ? { 'upload-length': 0, 'upload-metadata': metadata }
      : { 'upload-offset': 0, 'content-type': 'application/offset+octet-stream' };
    return [address, route.startsWith('PATCH') ? 'x' : undefined, { ...TUS, ...headers }];
  }
  if (!/upload$|savesettings$/.test(route)) return [address, fields];
  const form = new FormData();
  form.set(path ? 'path' : 'parent', path ?? uuid);
  form.set('file', new File(['x'], 'a.txt'));
  return [address, form];
}

/** Every reply to every route, with whatever is random or depends on the time masked. */
async function transcriptOf({ http }, workspaceId, { uuids, ...named }) {
  const lines = [];
  const names = [...uuids.map((uuid) => ({ uuid })), ...PATHS.map((path) => ({ path }))];
  for (const route of ROUTES.filter((it) => !it.includes('/logs/'))) {
    for (const name of names) {
      const { status, body } = await http(...requestFor(route, { ...named, ...name, workspaceId }));
      const seen = body?.url?.includes('/zip/') ? await zipSize(body.url) : masked(body);
      lines.push(`${route} ${name.path ?? uuids.indexOf(name.uuid)}: ${status} ${seen}`);
    }
  }
  return lines;
}

const zipSize = async (url) => (await (await fetch(url)).arrayBuffer()).byteLength;

function masked(body) {
  const varying = [
    'url',
    'latestUrl',
    'updatedAt',
    'modifiedAt',
    'at',
    'nextCursor',
    'asOf',
    'undoId',
  ];
  return JSON.stringify(body, (key, value) => (varying.includes(key) ? '…' : value)).replace(
    /[0-9a-f]{8}-[0-9a-f-]{27}/g,
    '…',
  );
}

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
    transcripts.push(await transcriptOf(customer, owner.workspace.id, theirs));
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
