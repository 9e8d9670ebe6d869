import { createCdnClient } from '@stowage/api-client';
import { expect, onTestFinished, test } from 'vitest';
import { unverifiedUser, visitor } from '../../../../../testing/people';
import { startTestServer } from '../../../../../testing/start-server';
import { DAY } from '../../base/clock';
import { prepareDemo } from './demo';

async function emptyServer() {
  const server = await startTestServer();
  onTestFinished(server.stop);
  return server;
}

test('gives a verified account with files and a marked week of traffic, and fills it only once', async () => {
  const server = await emptyServer();
  await prepareDemo(server.deps);
  const { client } = visitor(server);
  expect((await client.auth.logIn(await prepareDemo(server.deps))).status).toBe(200);

  const { data: hero } = await client.files.get({ path: '/hero.png' });
  expect([hero.version, (await fetch(`${hero.latestUrl}?w=50`)).status]).toEqual([1, 200]);
  const { data } = await client.traffic.series({
    from: new Date(Date.now() - 6 * DAY),
    to: new Date(Date.now() - DAY),
  });
  expect(data.isSample).toBe(true);
  expect(Math.min(...data.buckets.slice(1, -1).map(({ requests }) => requests))).toBeGreaterThan(
    1000,
  );
});

test("prints a snippet whose token shows the files, and ends the last start's", async () => {
  const server = await emptyServer();
  const statusWith = async ({ snippet }) => {
    const [, baseUrl, token] = /src="(.+)\/embed[\s\S]*token="(.+?)"/.exec(snippet);
    const client = createCdnClient({ baseUrl, getToken: async () => token });
    return (await client.files.get({ path: '/hero.png' })).status;
  };
  const [first, second] = [await prepareDemo(server.deps), await prepareDemo(server.deps)];
  expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);
});

test('stays out of a folder with real accounts', async () => {
  const server = await emptyServer();
  await unverifiedUser(server);
  await expect(prepareDemo(server.deps)).rejects.toThrow('holds real accounts');
});
