import { execFile } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startBuiltServer } from '../../e2e/built-server';
import { workspaceOwner } from '../../testing/people';
import { watchMemory } from '../tools/memory.js';
import { timed } from '../tools/rounds.js';

export const title = "950 slow clients on 100 files of 4 MB: the server's MB, and a neighbour's ms";

const [CLIENTS, FILES, SIZE] = [950, 100, 4_000_000];
const PROGRAM = fileURLToPath(new URL('../tools/slow-clients.py', import.meta.url));

export async function measure(keep) {
  const server = keep(await startBuiltServer());
  const [owner, neighbour] = [await workspaceOwner(server), await workspaceOwner(server)];
  const content = randomBytes(SIZE);
  const urls = [];
  for (let n = 0; n < FILES; n++) urls.push((await owner.upload(`/${n}.bin`, content)).url);

  async function neighboursWait() {
    const { url } = await neighbour.upload('/a.bin', content);
    return timed(async () => {
      const bytes = Buffer.from(await (await fetch(url)).arrayBuffer());
      if (!bytes.equals(content)) throw new Error("The neighbour's file is damaged.");
    });
  }

  const memory = watchMemory(server);
  const idle = { ...memory(), neighbour: await neighboursWait() };
  const digest = createHash('sha256').update(content).digest('hex');
  const clients = promisify(execFile)('python3', [PROGRAM, String(CLIENTS), digest, ...urls]);
  await Promise.race([once(clients.child.stdout, 'data'), clients]);
  // For the server to fill every connection.
  await sleep(1000);
  const wait = await neighboursWait().finally(() => clients.child.stdin.end());
  await clients;
  return { idle, busy: { ...memory(), neighbour: wait } };
}
