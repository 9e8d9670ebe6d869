import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { workspaceOwner } from '../../../testing/people';
import { serverForTests } from '../../../testing/server';
import { createCdnClient, unwrap } from './index';

const server = serverForTests();

/** A client for something that is not a Stowage server. */
async function clientOf(handler) {
  const other = createServer(handler);
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const close = () => other.close().closeAllConnections();
  onTestFinished(close);
  return {
    close,
    client: createCdnClient({ baseUrl: `http://127.0.0.1:${other.address().port}/` }),
  };
}

describe('no call throws', () => {
  test('on a refusal', async () => {
    expect(await createCdnClient({ baseUrl: server.url }).files.list()).toEqual({
      ok: false,
      status: 401,
      error: { code: 'unauthenticated', message: expect.any(String) },
    });
  });

  test('on a time-out, an abort or a network failure', async () => {
    const { client, close } = await clientOf(() => {});
    expect((await client.config({ timeout: 20 })).error.code).toBe('timeout');
    expect((await client.config({ signal: AbortSignal.timeout(20) })).error.code).toBe('aborted');
    expect((await client.config({ signal: AbortSignal.abort() })).error.code).toBe('aborted');
    close();
    expect(await client.config()).toMatchObject({ status: 0, error: { code: 'network' } });
  });

  test.each([
    [502, '<h1>Bad Gateway</h1>'],
    [200, '<h1>Home</h1>'],
    [200, '{}'],
  ])("on a stranger's %i %s", async (status, body) => {
    const { client } = await clientOf((_request, response) => response.writeHead(status).end(body));
    expect(await client.files.list()).toMatchObject({
      status,
      error: { code: 'unexpected_response' },
    });
  });

  test.each([async () => ({ token: 'x' }), () => Promise.reject(new Error('offline'))])(
    'on a getToken that fails',
    async (getToken) => {
      const { error } = await createCdnClient({ baseUrl: server.url, getToken }).actor();
      expect(error.code).toBe('token_unavailable');
    },
  );

  test('on a getToken that hangs, which is asked again', async () => {
    const owner = await workspaceOwner(server);
    const getToken = vi.fn(() => owner.mintToken()).mockReturnValueOnce(new Promise(() => {}));
    const client = createCdnClient({ baseUrl: server.url, getToken });
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const hung = client.actor();
    await vi.advanceTimersByTimeAsync(15_000);
    vi.useRealTimers();
    expect((await hung).error.code).toBe('token_unavailable');
    expect((await client.actor()).ok).toBe(true);
  });
});

test("the wire's oddities stop here", async () => {
  const { workspace, id, upload } = await workspaceOwner(server);
  expect(workspace).toMatchObject({
    memberIds: [id],
    adminIds: [],
    allowedDomains: [],
    cacheSeconds: 3600,
  });
  expect((await upload('/a.txt')).updatedAt).toBeInstanceOf(Date);
});

test('uploads and downloads report their progress', async () => {
  const { files } = await workspaceOwner(server);
  const total = 1_000_000;
  const [up, down] = [vi.fn(), vi.fn()];
  const entry = await unwrap(
    files.upload({ file: new File([new Uint8Array(total)], 'a.bin') }, { onProgress: up }),
  );
  const blob = await unwrap(files.download(entry, { onProgress: down }));

  expect(blob.size).toBe(total);
  for (const listener of [up, down]) {
    expect(listener.mock.calls[0][0].loaded).toBeLessThan(total);
    expect(listener).toHaveBeenLastCalledWith({ loaded: total, total });
  }
});

describe('a token', () => {
  function counting(getToken) {
    const spy = vi.fn(getToken);
    return { getToken: spy, client: createCdnClient({ baseUrl: server.url, getToken: spy }) };
  }

  test.each([
    [900, 1],
    [29, 2],
  ])('that lasts %i s is fetched %i times for two rounds of calls', async (expiresIn, times) => {
    const { mintToken } = await workspaceOwner(server);
    const { client, getToken } = counting(() => mintToken({ expiresIn }));
    await Promise.all([unwrap(client.actor()), unwrap(client.actor())]);
    await unwrap(client.actor());
    expect(getToken).toHaveBeenCalledTimes(times);
  });

  test('is renewed when refused, and the upload goes through', async () => {
    const { mintToken } = await workspaceOwner(server);
    const { client, getToken } = counting(() => mintToken());
    await client.actor();
    server.skip(16 * 60_000);
    expect((await client.files.upload({ file: new File(['x'], 'a.txt') })).ok).toBe(true);
    expect(getToken).toHaveBeenCalledTimes(2);
  });

  test('is renewed once, not for ever', async () => {
    const { client, getToken } = counting(async () => 'not.a.token');
    expect((await client.actor()).status).toBe(401);
    expect(getToken).toHaveBeenCalledTimes(2);
  });
});
