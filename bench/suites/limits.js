import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { fillFolder } from '../../testing/fill-folder';
import { openUpload } from '../../testing/open-upload';
import { workspaceOwner } from '../../testing/people';
import { besideNeighbour } from '../tools/neighbour.js';

export const title = 'What a token with a quota of 10 MB can hold, beside a quiet workspace';

const MB = 1024 * 1024;

async function megabytesOfBlobs({ dataDir }) {
  // It complains of a file that is removed while it counts, and still gives the sum.
  const { stdout } = await promisify(execFile)('du', ['-sk', `${dataDir}/blobs`]).catch((it) => it);
  return Number.parseInt(stdout, 10) / 1024;
}

/** Each calls `look` whenever it may hold the most, and gives how many of its requests were taken. */
const LOADS = {
  async 'overwrites a 9 MB file 60 times'({ customer: { files, upload }, look }) {
    const { uuid } = await upload('/a.txt');
    let taken = 0;
    for (; taken < 60; taken++) {
      await unwrap(files.overwrite({ uuid, content: String(taken % 10).repeat(9 * MB) }));
      await look();
    }
    return taken;
  },

  async 'stalls 300 uploads after 4 MB'({ server, customer: { token }, look }) {
    const start = Buffer.alloc(4 * MB);
    const held = new Set();
    const uploads = [];
    for (let nth = 0; nth < 300; nth++) {
      const upload = openUpload(server, token, `${nth}.bin`, start);
      uploads.push(upload);
      held.add(upload);
      upload.reply.then(() => held.delete(upload));
      await sleep(20);
      if (nth % 10 === 0) await look();
    }
    await sleep(2000);
    await look();
    const taken = held.size;
    for (const upload of uploads) upload.abort();
    return taken;
  },

  async 'tries 2,000 empty files, with 19,000 there'({ server, owner, customer: { files }, look }) {
    await fillFolder(server, owner.workspace.id, '/customer', 19_000);
    let [tried, taken] = [0, 0];
    async function keepCreating() {
      while (tried < 2000) {
        const { ok, error } = await files.create({ path: `/${tried++}.txt` });
        if (ok) taken++;
        else if (error.code !== 'quota_exceeded') throw new Error(error.message);
      }
    }
    await Promise.all(Array.from({ length: 8 }, keepCreating));
    await look();
    return taken;
  },
};

export async function measure(keep) {
  const results = {};
  for (const [name, load] of Object.entries(LOADS)) {
    const server = keep(await startBuiltServer());
    const [owner, neighbour] = [await workspaceOwner(server), await workspaceOwner(server)];
    const customer = await owner.customer({ root: '/customer', quota: 10 * MB });
    const row = { taken: 0, 'most MB on disk': 0 };
    async function look() {
      row['most MB on disk'] = Math.max(row['most MB on disk'], await megabytesOfBlobs(server));
    }
    const calls = { "neighbour's slowest upload, ms": () => neighbour.upload('/a.txt') };
    const times = await besideNeighbour(calls, async () => {
      row.taken = await load({ server, owner, customer, look });
    });
    results[name] = { ...row, ...times };
  }
  return results;
}
