import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { countBlobs } from '../../../../../testing/count-blobs';
import { openUpload } from '../../../../../testing/open-upload';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { MINUTE } from '../../base/clock';
import { open } from '../../delivery/testing/requests';

const server = serverForTests();

const looseBlobs = () => server.deps.db.selectFrom('looseBlobs').select('id').execute();

/** The server's end of the connection that the next request comes on. */
function nextSocket() {
  return new Promise((resolve) => {
    subscribe('http.server.request.start', function onRequest({ socket }) {
      unsubscribe('http.server.request.start', onRequest);
      resolve(socket);
    });
  });
}

/** No fake clock reaches a socket's timer, so this cuts the wait short. */
async function letSilenceRunOut(socket) {
  expect(socket.timeout).toBe(2 * MINUTE);
  await once(socket.setTimeout(1), 'close');
}

test('an upload that falls silent is cut off, and leaves nothing', async () => {
  const { mintToken, contents } = await workspaceOwner(server);
  const token = await mintToken();
  const socket = nextSocket();
  const sending = openUpload(server, token, 'a.txt', 'the start');
  await vi.waitFor(async () => expect(await looseBlobs()).toHaveLength(1), 10_000);

  await letSilenceRunOut(await socket);
  expect((await sending.reply).error.code).toBe('ECONNRESET');
  await vi.waitFor(async () => expect(await looseBlobs()).toEqual([]), 10_000);
  expect([await contents(), await countBlobs(server)]).toEqual([[], 0]);
});

test('a download that is no longer read is cut off, and counted as far as it came', async () => {
  const { url, size } = await (await workspaceOwner(server)).upload('/a.bin', Buffer.alloc(32e6));
  const [socket, hit] = [nextSocket(), once(server.deps.events, 'hit')];
  const response = await open(url);

  await letSilenceRunOut(await socket);
  expect((await hit)[0].sentBytes).toBeLessThan(size);
  await expect(buffer(response)).rejects.toMatchObject({ code: 'ECONNRESET' });
});

test('a connection that stays idle after a download is closed', async () => {
  const { uuid } = await (await workspaceOwner(server)).upload('/a.txt');
  const socket = nextSocket();
  const client = connect(server.deps.config.cdnPort, '127.0.0.1');
  client.write(`GET /${uuid} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  await once(client, 'data');
  await Promise.all([letSilenceRunOut(await socket), once(client, 'close')]);
});
