import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { serverForTests } from '../../../../../testing/server';
import { get, ownerWith, statusAt } from '../testing/requests';

const server = serverForTests();

async function boundSite() {
  const host = `${randomUUID()}.example.com`;
  const owner = await ownerWith(server, { boundDomain: host });
  return { ...owner, host, visit: (path) => get(server.cdnUrl + path, { host }) };
}

test('a bound domain serves its files by path and by uuid, on both ports', async () => {
  const { upload, host } = await boundSite();
  const { uuid, latestUrl } = await upload('/v1/config', 'mine');
  expect(latestUrl).toBe(`http://${host}:${server.deps.config.cdnPort}/v1/config`);
  for (const url of [server.cdnUrl, server.url]) {
    expect((await get(`${url}/v1/config`, { host })).text).toBe('mine');
    expect((await get(`${url}/${uuid}`, { host: `${host.toUpperCase()}.:8443` })).text).toBe(
      'mine',
    );
  }
  expect((await get(`${server.url}/v1/config`, { host: 'other.test' })).text).toContain('cdnUrl');
});

test("a bound domain serves no other workspace's files", async () => {
  const [{ visit }, other] = [await boundSite(), await ownerWith(server)];
  const { uuid, latestUrl } = await other.upload('/a.txt');
  expect(await statusAt(latestUrl)).toBe(200);
  for (const path of [`/${uuid}`, new URL(latestUrl).pathname, '/a.txt']) {
    expect((await visit(path)).status, path).toBe(404);
  }
});

test("a folder's URL there serves its index.html, outside the sandbox", async () => {
  const { upload, visit, workspace } = await boundSite();
  await upload('/index.html', 'home');
  await upload('/our team/index.html', 'team');
  await upload('/assets/a.css');

  const home = await visit('/?q=a+search');
  expect([home.text, home.headers['content-security-policy']]).toEqual(['home', undefined]);
  expect((await visit('/our%20team/')).text).toBe('team');
  expect(await visit('/our%20team?x=1')).toMatchObject({
    status: 301,
    headers: { location: '/our%20team/?x=1' },
  });
  // With two slashes, that would name another host.
  expect((await visit('//our%20team')).headers.location).toBe('/our%20team/');
  for (const path of ['/assets', '/assets/', '/index.html/']) {
    expect((await visit(path)).status, path).toBe(404);
  }
  expect(await statusAt(`${server.cdnUrl}/${workspace.path}/`)).toBe(404);
});

test("a browser there is shown the site's 404.html, unless that is private", async () => {
  const { upload, files, host, visit, workspace } = await boundSite();
  const browser = { accept: 'text/html,*/*;q=0.8', 'if-none-match': '*', range: 'bytes=0-1' };
  const browse = () => get(`${server.cdnUrl}/missing`, { ...browser, host });
  const refusal = { status: 404, text: expect.stringContaining('"not_found"') };
  expect(await browse()).toMatchObject(refusal);

  await upload('/404.html', 'Lost?');
  expect(await browse()).toMatchObject({
    status: 404,
    text: 'Lost?',
    headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' },
  });
  expect(await visit('/missing')).toMatchObject(refusal);
  expect(await get(`${server.cdnUrl}/${workspace.path}/missing`, browser)).toMatchObject(refusal);

  await files.setAccess({ path: '/404.html', access: 'private' });
  expect(await browse()).toMatchObject(refusal);
});

test('a domain follows its binding at once, and a proxy can ask about it', async () => {
  const [first, second] = [await boundSite(), await ownerWith(server)];
  const ask = () => statusAt(`${server.url}/v1/cdn/domain?domain=${first.host}`);
  await first.upload('/a.txt', 'first');
  await second.upload('/a.txt', 'second');
  expect([await ask(), (await first.visit('/a.txt')).text]).toEqual([200, 'first']);

  await first.save({ boundDomain: null });
  expect([await ask(), (await first.visit('/a.txt')).status]).toEqual([404, 404]);
  await second.save({ boundDomain: first.host });
  expect([await ask(), (await first.visit('/a.txt')).text]).toEqual([200, 'second']);
  await second.client.workspaces.delete({ name: second.workspace.name });
  expect(await statusAt(`${server.url}/v1/config`, { host: first.host })).toBe(200);
});

test('X-Forwarded-Host names the domain only behind a trusted proxy', async () => {
  const { upload, host } = await boundSite();
  await upload('/a.txt');
  const status = () => statusAt(`${server.cdnUrl}/a.txt`, { 'x-forwarded-host': host });
  expect(await status()).toBe(404);
  server.deps.config.trustProxy = true;
  expect(await status()).toBe(200);
});
