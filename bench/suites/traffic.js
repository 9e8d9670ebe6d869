import { openStores } from '../../apps/server/src/app/stores';
import { DAY } from '../../apps/server/src/base/clock';
import { readSettings } from '../../apps/server/src/base/config';
import { Batch } from '../../apps/server/src/features/traffic/batch';
import { writeBatch } from '../../apps/server/src/features/traffic/writing';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { workspaceOwner } from '../../testing/people';
import { interleaved, timed } from '../tools/rounds.js';

export const title =
  "The dashboard's calls in ms, over 30 days of 50,000 and of 5,000,000 requests";

const FILES = 200;
const BATCH_SIZE = 50_000;

const to = new Date();
// An hour short of the 30 days for which rows are kept, so that none is pruned meanwhile.
const from = new Date(to - 30 * DAY + 3_600_000);

/** Gives a server's one workspace this many requests, at random times and to random files. */
async function trafficOf(server, requests) {
  const { client, workspace } = await workspaceOwner(server);
  const stores = await openStores(readSettings({ DATA_DIR: server.dataDir }));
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
    await writeBatch(stores.traffic, stores.db, batch);
  }
  await stores.close();
  const { totals } = await unwrap(client.traffic.series({ from, to }));
  if (totals.requests !== requests)
    throw new Error(`${totals.requests} of ${requests} were counted.`);
  return client.traffic;
}

const CALLS = {
  '30-day chart': (traffic) => traffic.series({ from, to }),
  'first page of logs': (traffic) => traffic.logs({ from, to }),
  'log search': (traffic) => traffic.logs({ from, to, search: 'nothing' }),
  'top files': (traffic) => traffic.topFiles({ from, to, by: 'bytes' }),
};

export async function measure(keep) {
  const few = await trafficOf(keep(await startBuiltServer()), 50_000);
  const many = await trafficOf(keep(await startBuiltServer()), 5_000_000);
  const results = {};
  for (const [name, call] of Object.entries(CALLS)) {
    const timeOf = (traffic) => () => timed(() => unwrap(call(traffic)));
    const times = await interleaved(31, { few: timeOf(few), many: timeOf(many) });
    results[name] = { ...times, ratio: times.many / times.few };
  }
  return results;
}
