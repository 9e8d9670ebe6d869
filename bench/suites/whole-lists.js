import { readFile, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { fillFolder } from '../../testing/fill-folder';
import { workspaceOwner } from '../../testing/people';
import { besideNeighbour } from '../tools/neighbour.js';

export const title = "Eight getdir calls on 50,000 rows, and a quiet workspace's slowest calls: ms";

const ROWS = 50_000;
const CALLS = 8;

/** By its braces, since parsing it here would hold up the neighbour's calls. Each entry has two. */
async function countEntries(response) {
  let count = 0;
  for await (const chunk of response.body) {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    for (let at = bytes.indexOf('}'); at >= 0; at = bytes.indexOf('}', at + 1)) count++;
  }
  return count / 2;
}

/** Adds how far the server's resident memory rose while it measured. */
async function withMemory({ pid }, measure) {
  async function megabytes(field) {
    const status = await readFile(`/proc/${pid}/status`, 'utf8');
    return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) / 1024;
  }
  // This resets the peak.
  await writeFile(`/proc/${pid}/clear_refs`, '5');
  const before = await megabytes('VmRSS');
  return { ...(await measure()), 'MB more': (await megabytes('VmHWM')) - before };
}

export async function measure(keep) {
  const server = keep(await startBuiltServer());
  const { workspace, mintToken } = await workspaceOwner(server);
  await fillFolder(server, workspace.id, '/big', ROWS);
  const headers = { authorization: `Bearer ${await mintToken()}` };
  async function listAll() {
    const response = await fetch(`${server.url}/v1/cdn/storage/getdir/false`, { headers });
    const count = await countEntries(response);
    if (count !== ROWS) throw new Error(`${count} of ${ROWS} rows were listed.`);
  }

  const { files, upload } = await workspaceOwner(server);
  const { latestUrl } = await upload('/a.txt', 'quiet');
  const calls = {
    list: () => unwrap(files.list()),
    getdir: () => unwrap(files.listAll({}, { timeout: 120_000 })),
    async delivery() {
      if ((await (await fetch(latestUrl)).text()) !== 'quiet') throw new Error('Not delivered.');
    },
  };
  const during = (work) => withMemory(server, () => besideNeighbour(calls, work));
  return {
    idle: await during(() => sleep(1000)),
    busy: await during(() => Promise.all(Array.from({ length: CALLS }, listAll))),
  };
}
