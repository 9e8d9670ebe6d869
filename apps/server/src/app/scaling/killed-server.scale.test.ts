import { randomBytes } from 'node:crypto';
import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createInstallation } from '../../../../../testing/installation';
import { workspaceOwner } from '../../../../../testing/people';
import { get } from '../../delivery/testing/requests';
import { on, SECRET } from './testing/fleet';

const MB = 1024 * 1024;

/** Two processes that start at once on empty stores. */
async function startPair() {
  const a = await createInstallation({ SECRET });
  onTestFinished(a.remove);
  const { DATA_DIR: _, ...shared } = a.env;
  const b = await createInstallation(shared, { onDisk: true });
  onTestFinished(b.remove);
  await Promise.all([a.start(), b.start()]);
  return [a, b];
}

test('when one of two processes is killed amid writes, the other has all that was acknowledged', async () => {
  const [survivor, victim] = await startPair();
  const owner = await workspaceOwner(survivor);
  const token = await owner.mintToken();
  const clientOf = (route) =>
    createCdnClient({
      baseUrl: survivor.url,
      getToken: async () => token,
      fetch: async (url, init) => fetch(url.replace(survivor.url, (await route(init)).url), init),
    }).files;

  // Each small file holds its own name. A load balancer sends requests to each process in turn.
  const acknowledged = [];
  let [turn, isDone] = [0, false];
  const balanced = clientOf(() => (turn++ % 2 ? victim : survivor));
  async function write(writer) {
    for (let nth = 0; !isDone; nth++) {
      const name = `${writer}-${nth}.txt`;
      const { ok } = await balanced.upload({ file: new Blob([name]), folder: '/small', name });
      if (ok) acknowledged.push(name);
    }
  }
  const writers = ['a', 'b', 'c'].map(write);
  const afterMore = (count, from = acknowledged.length) =>
    vi.waitUntil(() => acknowledged.length >= from + count, 100_000);

  // The victim takes a large upload's first part, and dies during its second.
  const large = randomBytes(34 * MB);
  const offsets = [];
  const resuming = clientOf(async ({ method, headers }) => {
    if (method === 'PATCH' && offsets.push(headers['upload-offset'] / MB) === 2) {
      await afterMore(10);
      setTimeout(() => victim.signal('SIGKILL'), 20);
    }
    return method === 'PATCH' && offsets.length <= 2 ? victim : survivor;
  });
  const entry = await unwrap(resuming.upload({ file: new Blob([large]), name: 'large.bin' }));
  await victim.server.ended;
  await afterMore(10);
  isDone = true;
  await Promise.all(writers);

  expect(offsets.filter((offset) => offset === 0)).toEqual([0]);
  await victim.start();
  const small = (await unwrap(owner.files.listAll())).filter(({ name }) => name !== 'large.bin');
  expect(small.map(({ name }) => name)).toEqual(expect.arrayContaining(acknowledged));
  for (const server of [survivor, victim]) {
    expect((await get(on(server, entry.url))).bytes.equals(large)).toBe(true);
    for (const { name, url } of small) expect((await get(on(server, url))).text).toBe(name);
  }
  const bytes = small.reduce((sum, { name }) => sum + name.length, large.length);
  expect((await unwrap(owner.files.get({ path: '/' }))).size).toBe(bytes);
  expect(await survivor.run('check')).toMatchObject({ status: 0 });
});
