// How the dashboard's first calls scale: 30 days of 50,000 requests against 30 days of 5,000,000.
import { DAY } from '../apps/server/src/clock';
import { Batch } from '../apps/server/src/traffic/batch';
import { writeBatch } from '../apps/server/src/traffic/writing';
import { unwrap } from '../packages/api-client/src/index';
import { workspaceOwner } from '../testing/people';
import { startTestServer } from '../testing/start-server';

const SIZES = [50_000, 5_000_000];
const FILES = 200;
const ROUNDS = 31;
const BATCH_SIZE = 50_000;

const to = new Date();
// An hour short of the 30 days for which rows are kept, so that none is pruned meanwhile.
const from = new Date(to - 30 * DAY + 3_600_000);

/** A server whose one workspace has had this many requests, at random times and to random files. */
async function serverWith(requests) {
  const server = await startTestServer();
  const { client, workspace } = await workspaceOwner(server);
  let at = from.getTime();
  for (let written = 0; written < requests; written += BATCH_SIZE) {
    const batch = new Batch(BATCH_SIZE);
    for (let n = 0; n < BATCH_SIZE; n++) {
      at += (-Math.log(1 - Math.random()) * (to - from)) / requests;
      batch.add({
        workspaceId: workspace.id,
        folderIds: [workspace.id],
        at: Math.floor(Math.min(at, to)),
        kind: 'file',
        method: 'GET',
        host: 'cdn.example.com',
        path: `/assets/${Math.floor(Math.random() ** 3 * FILES)}.css`,
        status: 200,
        cache: 'HIT',
        duration: Math.random(),
        sentBytes: Math.floor(Math.random() * 50_000),
        receivedBytes: 0,
        originalBytes: null,
      });
    }
    await writeBatch(server.deps.traffic, server.deps.db, batch);
  }
  const { totals } = await unwrap(client.traffic.series({ from, to }));
  if (totals.requests !== requests)
    throw new Error(`${totals.requests} of ${requests} were counted.`);
  return { server, traffic: client.traffic };
}

const CALLS = {
  '30-day chart': (traffic) => traffic.series({ from, to }),
  'first page of logs': (traffic) => traffic.logs({ from, to }),
  'log search': (traffic) => traffic.logs({ from, to, search: 'nothing' }),
  'top files': (traffic) => traffic.topFiles({ from, to, by: 'bytes' }),
};

const subjects = [];
for (const size of SIZES) subjects.push(await serverWith(size));

const results = {};
for (const [name, call] of Object.entries(CALLS)) {
  const times = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { traffic }] of subjects.entries()) {
      const start = performance.now();
      await unwrap(call(traffic));
      times[index].push(performance.now() - start);
    }
  }
  const [few, many] = times.map((list) => list.sort((a, b) => a - b)[ROUNDS >> 1]);
  results[name] = {
    '50,000 (ms)': +few.toFixed(1),
    '5,000,000 (ms)': +many.toFixed(1),
    ratio: +(many / few).toFixed(2),
  };
}
console.table(results);
for (const { server } of subjects) await server.stop();
