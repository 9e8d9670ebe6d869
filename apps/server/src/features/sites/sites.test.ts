import { randomUUID } from 'node:crypto';
import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../../packages/api-client/src/index';
import { deploy } from '../../../../../packages/api-client/src/node';
import { folderWith } from '../../../../../testing/folders';
import { keyHolder, setQuota } from '../../../../../testing/key-holder';
import { serverForTests } from '../../../../../testing/server';
import { DAY } from '../../base/clock';
import { get } from '../../delivery/testing/requests';
import { checkQuotas } from '../files/check-quotas';
import { checkTallies } from '../files/check-tallies';

const server = serverForTests();
const BROWSER = { accept: 'text/html,*/*' };

async function boundSite() {
  const holder = await keyHolder(server);
  const host = `${randomUUID()}.example.com`;
  await unwrap(holder.client.workspaces.saveSettings({ boundDomain: host }));
  const visit = (path, headers?) => get(server.cdnUrl + path, { host, ...headers });
  return Object.assign(holder, {
    host,
    visit,
    /** A path's text, or else its status. */
    async served(path, headers?) {
      const { status, text } = await visit(path, headers);
      return status === 200 ? text : status;
    },
    deploy: async (files, options?) =>
      unwrap(deploy(holder.keyed, await folderWith(files), options)),
    numbers: async () => (await unwrap(holder.keyed.sites.get())).releases.map((it) => it.number),
  });
}

test('the domain serves siteRoot as its top, and follows the folder', async () => {
  const { keyed, client, files, upload, served, host, workspace } = await boundSite();
  await upload('/outside.txt', 'outside');
  await upload('/www/a.txt', 'inside');
  expect(await served('/outside.txt')).toBe('outside');

  await unwrap(keyed.sites.setRoot('/www'));
  await unwrap(files.moveFolder({ oldPath: '/www', newPath: '/site' }));
  expect([await served('/a.txt'), await served('/outside.txt')]).toEqual(['inside', 404]);
  expect((await unwrap(client.workspaces.get(workspace.id))).siteRoot).toBe('/site');
  const urlOf = async (path) => (await unwrap(files.get({ path }))).latestUrl;
  expect(await urlOf('/site/a.txt')).toBe(`http://${host}:${server.deps.config.cdnPort}/a.txt`);
  expect(await urlOf('/outside.txt')).toBe(`${server.cdnUrl}/${workspace.path}/outside.txt`);

  await unwrap(files.setAccess({ path: '/site', access: 'private' }));
  expect(await served('/a.txt')).toBe(403);
  await unwrap(files.trashFolder('/site'));
  expect([await served('/a.txt'), await served('/outside.txt')]).toEqual([404, 404]);
  await unwrap(keyed.sites.setRoot(null));
  expect(await served('/outside.txt')).toBe('outside');
});

test('moving it takes files:publish over the whole workspace, and gives no other setting', async () => {
  const { http, apiKey, keyed, customer, upload, files } = await boundSite();
  await upload('/www/a.txt');
  const permissions = ['files:read', 'files:write', 'files:publish'];
  for (const request of [
    { permissions: ['files:read', 'files:write', 'settings:manage'] },
    { permissions, root: '/7' },
    { permissions, grants: [{ path: '/secret', permissions: [] }] },
  ]) {
    const { sites } = (await customer(request)).client;
    for (const call of [sites.setRoot('/www'), sites.begin(), sites.rollBack()])
      expect((await call).status).toBe(403);
  }
  const foreign = (await boundSite()).workspace.id;
  for (const folder of ['/missing', '/www/a.txt', foreign])
    expect((await keyed.sites.setRoot(folder)).status).toBe(404);

  const save = (data) => {
    const form = new FormData();
    form.set('data', JSON.stringify(data));
    return http('PUT /workspace/savesettings', form, { authorization: `Bearer ${apiKey}` });
  };
  const { id } = await unwrap(files.get({ path: '/www' }));
  expect((await save({ siteRoot: id, secure: true })).status).toBe(403);
  expect((await save({ siteRoot: id })).body).toEqual({ siteRoot: '/www' });
});

test('under siteRoot a path finds its .html, and a missing page the 200.html', async () => {
  const { keyed, upload, served, visit } = await boundSite();
  for (const name of ['contact.html', '200.html', '404.html', 'docs/index.html'])
    await upload(`/${name}`, name);
  expect([await served('/contact'), await served('/app', BROWSER)]).toEqual([404, 404]);

  await unwrap(keyed.sites.setRoot('/'));
  expect(await served('/contact')).toBe('contact.html');
  expect((await visit('/docs')).headers.location).toBe('/docs/');
  expect(await served('/users/john.doe?tab=1', BROWSER)).toBe('200.html');
  expect(await served('/missing.js', { accept: '*/*' })).toBe(404);
  await upload('/contact', 'exact');
  expect(await served('/contact')).toBe('exact');
});

test('a release shows at once, and the assets of the one before still load', async () => {
  const site = await boundSite();
  const { served, visit } = site;
  await site.deploy({ 'index.html': 'one', 'old.html': 'old', 'a.1.js': 'a1', '404.html': 'gone' });
  const page = await visit('/');
  expect(page.headers['cache-control']).toBe('public, no-cache');
  expect((await visit('/a.1.js')).headers['cache-control']).toBe('public, max-age=60');

  await site.deploy({ 'index.html': 'two', 'a.2.js': 'a2', '404.html': 'gone' });
  expect(await served('/', { 'if-none-match': page.headers.etag })).toBe('two');
  expect(await served('/', { 'if-modified-since': page.headers['last-modified'] })).toBe('two');
  expect([await served('/a.1.js'), await served('/a.2.js')]).toEqual(['a1', 'a2']);
  for (const path of ['/old.html', '/old'])
    expect(await visit(path, BROWSER)).toMatchObject({ status: 404, text: 'gone' });
  await site.upload('/releases/2/a.1.js', 'added');
  expect(await served('/a.1.js')).toBe('added');

  await unwrap(site.keyed.sites.rollBack());
  expect([await served('/'), await served('/a.2.js')]).toEqual(['one', 'a2']);
});

test('unchanged bytes are not sent or stored again, and count against the quota', async () => {
  const site = await boundSite();
  await site.deploy({ 'index.html': 'one', 'a.css': 'same' });
  const second = await site.deploy({ 'index.html': 'two', 'moved/a.css': 'same' });
  expect(second).toMatchObject({ number: 2, copied: 1, unchanged: 1, domain: site.host });
  const uuids = (await unwrap(site.files.listAll())).map(({ uuid }) => uuid);
  const rows = server.deps.db.selectFrom('versions').where('id', 'in', uuids);
  expect(await rows.select('blobId').distinct().execute()).toHaveLength(3);
  expect((await unwrap(site.keyed.actor())).usage.bytes).toBe(14);
});

test("a release can take no other workspace's bytes", async () => {
  const [{ keyed }, other] = [await boundSite(), await boundSite()];
  const { uuid, etag } = await other.upload('/a.txt');
  const { number } = await unwrap(keyed.sites.begin());
  const files = [{ path: 'a.txt', uuid, etag }];
  expect(await unwrap(keyed.sites.reuse({ number, files }))).toEqual(['a.txt']);
});

test('old releases are deleted for good, but for one that is locked or renamed', async () => {
  const site = await boundSite();
  const { files } = site;
  for (const text of '1234') await site.deploy({ 'index.html': text, 'css/a.css': 'same' });
  await unwrap(files.moveFolder({ oldPath: '/releases/1', newPath: '/releases/launch' }));
  const { id } = await unwrap(files.get({ path: '/releases/2/index.html' }));
  await unwrap(files.lock({ id, locked: true }));

  const { oldReleases } = await site.deploy({ 'css/a.css': 'same' }, { keep: 2 });
  expect(oldReleases).toEqual({
    deleted: [3],
    undeleted: [{ number: 2, reason: expect.stringContaining('locked') }],
  });
  expect([await site.numbers(), await site.contents({ trash: true })]).toEqual([[5, 4, 2, 1], []]);
  expect(await site.served('/css/a.css')).toBe('same');

  const problems = [];
  const progress = () => ({ advance() {}, finish() {} });
  const report = { progress, note() {}, problem: (text) => problems.push(text) };
  for (const check of [checkTallies, checkQuotas]) await check(server.deps.db, report);
  expect(problems).toEqual([]);
});

test('a rollback skips a release that was rolled back, and says which there are', async () => {
  const site = await boundSite();
  const rollBack = async (number?) => {
    const { data, error } = await site.keyed.sites.rollBack({ number });
    return data ? site.served('/') : error.message;
  };
  expect(await rollBack()).toBe('No release is being served. None is kept.');
  for (const text of ['good', 'bad']) await site.deploy({ 'index.html': text });
  expect(await rollBack()).toBe('good');
  await site.deploy({ 'index.html': 'bad again' });
  expect(await rollBack()).toBe('good');
  expect(await rollBack()).toBe('There is no release before 1. Those that are kept: 3, 2, 1.');
  expect([await rollBack(3), await rollBack(9)]).toEqual(['bad again', expect.stringMatching(/9/)]);
});

test("each move of siteRoot is in the workspace's activity, without a path", async () => {
  const site = await boundSite();
  for (const text of ['one', 'two']) await site.deploy({ 'index.html': text });
  await unwrap(site.keyed.sites.rollBack());
  await unwrap(site.keyed.sites.setRoot(null));
  const { events } = await unwrap(site.client.activity.audit({ topic: 'settings' }));
  expect(events.filter(({ via }) => via === 'key').map(({ changes }) => changes)).toEqual(
    Array(4).fill([{ field: 'siteRoot' }]),
  );
});

test('of two deploys at once both finish, and one is served whole', async () => {
  const site = await boundSite();
  const release = (text) => site.deploy({ a: text, b: text, 'c/d': text }, { keep: 1 });
  await release('first');
  const both = await Promise.all([release('x'), release('y')]);
  expect(both.map(({ number }) => number).sort()).toEqual([2, 3]);
  const served = await Promise.all(['/a', '/b', '/c/d'].map((path) => site.served(path)));
  expect(served.join('')).toMatch(/^(xxx|yyy)$/);
  expect(await site.numbers()).toHaveLength(1);
});

test('a deploy that fails or is killed serves nothing, and leaves nothing for long', async () => {
  const site = await boundSite();
  await site.deploy({ 'index.html': 'live' });
  const broken = await folderWith({ 'index.html': 'broken' });
  await symlink('missing', join(broken, 'app.js'));
  expect((await deploy(site.keyed, broken)).error.message).toContain('"app.js"');
  expect((await deploy(site.keyed, await folderWith())).error.message).toContain('no files');

  const refuse = (end) => (url, init) =>
    url.endsWith(end) ? Response.json({ message: 'Cut' }, { status: 401 }) : fetch(url, init);
  for (const end of ['/uploadmany', '/publish']) {
    site.intercept = refuse(end);
    await expect(site.deploy({ 'index.html': 'half', 'a.js': 'half' })).rejects.toThrow('Cut');
  }
  site.intercept = fetch;
  expect([await site.served('/'), await site.served('/a.js')]).toEqual(['live', 404]);
  expect(await site.names({ path: '/releases' })).toEqual(['1', '3']);
  expect((await get(`${server.cdnUrl}/${site.workspace.path}/releases/3/a.js`)).status).toBe(403);
  expect((await site.keyed.sites.rollBack({ number: 3 })).status).toBe(404);

  server.skip(DAY + 1);
  expect((await site.deploy({ 'a.js': 'half' })).oldReleases.deleted).toEqual([3]);
  expect([await site.served('/a.js'), await site.numbers()]).toEqual(['half', [4, 1]]);
});

test('a deploy takes the room that a killed one has stored and reserved', async () => {
  const site = await boundSite();
  await setQuota(server, site.workspace, 250);
  await site.deploy({ 'index.html': 'l'.repeat(100) });
  const { path } = await unwrap(site.keyed.sites.begin());
  await site.upload(`${path}/half.js`, 'h'.repeat(75));
  const reserving = await site.http('POST /cdn/storage/tus', undefined, {
    authorization: `Bearer ${site.apiKey}`,
    'tus-resumable': '1.0.0',
    'upload-length': '75',
    'upload-metadata': `path ${btoa(path)},filename ${btoa('rest.js')}`,
  });
  expect(reserving.status).toBe(201);

  await expect(site.deploy({ 'index.html': 'x'.repeat(151) })).rejects.toThrow('no room');
  expect(await site.names({ path: '/releases' })).toEqual(['1', '2']);
  expect(await site.deploy({ 'index.html': 'n'.repeat(100) })).toMatchObject({ copied: 1 });
  expect(await site.names({ path: '/releases' })).toEqual(['1', '4']);
});

test('a rollback to a release that has turned private is refused', async () => {
  const site = await boundSite();
  await site.deploy({ 'index.html': 'one' });
  await unwrap(site.files.setAccess({ path: '/', access: 'private' }));
  await site.deploy({ 'index.html': 'two' });
  expect((await site.keyed.sites.rollBack()).error.message).toContain('Release 1 is private');
  expect(await site.served('/')).toBe('two');
});

test('in a private workspace, a deploy makes its release alone public', async () => {
  const site = await boundSite();
  await site.upload('/releases/1/notes.txt');
  await unwrap(site.files.setAccess({ path: '/', access: 'private' }));
  expect((await site.deploy({ 'index.html': 'home' })).number).toBe(2);
  expect(await site.served('/')).toBe('home');
  expect((await unwrap(site.files.get({ path: '/releases/1/notes.txt' }))).private).toBe(true);
});
