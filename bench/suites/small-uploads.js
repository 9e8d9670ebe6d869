import { fork } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { workspaceOwner } from '../../testing/people';
import { PEERS, scratchFolder } from '../tools/programs.js';
import { interleaved, timed } from '../tools/rounds.js';

export const title = '4 KB uploads from 16 clients, three folders deep: files a second';

const CLIENTS = 16;
const ROUND_MS = 3000;
const CONTENT = randomBytes(4096);

const agent = new Agent({ keepAlive: true });

/** Through `node:http`, since `fetch` would take more of the machine than the floor does. */
async function upload(url, headers) {
  const part = (name) => `--x\r\nContent-Disposition: form-data; name=${name}\r\n\r\n`;
  const head = `${part('"path"')}/a/b/c\r\n${part(`"file"; filename="${randomUUID()}.bin"`)}`;
  const sending = request(url, {
    agent,
    method: 'POST',
    headers: { ...headers, 'content-type': 'multipart/form-data; boundary=x' },
  }).end(Buffer.concat([Buffer.from(head), CONTENT, Buffer.from('\r\n--x--\r\n')]));
  const [response] = await once(sending, 'response');
  if (response.statusCode !== 200) throw new Error(`An upload got ${response.statusCode}.`);
  await once(response.resume(), 'end');
}

/** Measures one round, and checks that `countStored` has grown by what was acknowledged. */
const rateOf = (send, countStored) => async () => {
  const before = await countStored();
  const end = performance.now() + ROUND_MS;
  let sent = 0;
  async function keepSending() {
    for (; performance.now() < end; sent++) await send();
  }
  const ms = await timed(() => Promise.all(Array.from({ length: CLIENTS }, keepSending)));
  const stored = (await countStored()) - before;
  if (stored !== sent) throw new Error(`${stored} of ${sent} uploads were stored.`);
  return (1000 * sent) / ms;
};

async function floor(keep) {
  const { path } = keep(await scratchFolder());
  const child = fork(join(PEERS, 'synced-writes.js'), [path], { execArgv: [] });
  keep({ stop: () => child.kill() && once(child, 'exit') });
  const [port] = await once(child, 'message');
  return rateOf(
    () => upload(`http://127.0.0.1:${port}`),
    async () => (await readdir(path)).length,
  );
}

export async function measure(keep) {
  const server = keep(await startBuiltServer());
  const { client, cookies } = await workspaceOwner(server);
  const { secret } = await unwrap(client.apiKeys.create({ name: 'Benchmark' }));
  const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
  const stowage = (headers) =>
    rateOf(
      () => upload(`${server.url}/v1/cdn/storage/upload`, headers()),
      async () => (await unwrap(client.actor())).usage.bytes / CONTENT.length,
    );

  const rates = await interleaved(3, {
    'plain Node, syncing': await floor(keep),
    'API key': stowage(() => ({ authorization: `Bearer ${secret}` })),
    'cookie and Idempotency-Key': stowage(() => ({
      cookie,
      'x-xsrf-token': cookies.get('XSRF-TOKEN'),
      'idempotency-key': randomUUID(),
    })),
  });
  const [most] = Object.values(rates);
  return Object.fromEntries(
    Object.entries(rates).map(([name, rate]) => [name, { rate, '÷ floor': rate / most }]),
  );
}
