import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../../apps/server/src/db/sqlite-library.js';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { workspaceOwner } from '../../testing/people';
import { pin, scratchFolder, startNginx, startPeer, wrk } from '../tools/programs.js';
import { interleaved } from '../tools/rounds.js';

export const title = 'Cached files: requests a second, with all of each server on one core';

const FILES = { '1KB.bin': randomBytes(1024), '20KB.bin': randomBytes(20 * 1024) };

/** In a new process each time, since one that has sat idle is slower from then on. */
async function bareRate(folder, name) {
  const bare = await startPeer('bare', folder.path);
  try {
    await pin(bare);
    await wrk(`${bare.url}/${name}`, { seconds: 1 });
    return (await wrk(`${bare.url}/${name}`, { seconds: 2 })).perSecond;
  } finally {
    await bare.stop();
  }
}

export async function measure(keep) {
  const from = new Date(Date.now() - 60_000);
  const folder = keep(await scratchFolder(FILES));
  const stowage = keep(await startBuiltServer());
  const owner = await workspaceOwner(stowage);
  for (const [name, bytes] of Object.entries(FILES)) await owner.upload(`/${name}`, bytes);
  const peers = {
    sirv: keep(await startPeer('sirv', folder.path)),
    nginx: keep(await startNginx(folder.path)),
  };
  for (const server of [stowage, ...Object.values(peers)]) await pin(server);

  let answered = 0;
  async function ours(name) {
    // Longer than the peers' runs, so that little of the recording falls after the end.
    const url = `${stowage.cdnUrl}/${owner.workspace.path}/${name}`;
    const { perSecond, requests } = await wrk(url, { seconds: 6 });
    answered += requests;
    await sleep(1500);
    return perSecond;
  }

  const results = {};
  for (const name of Object.keys(FILES)) {
    const theirs = Object.entries(peers).map(([peer, { url }]) => [
      peer,
      async () => (await wrk(`${url}/${name}`, { seconds: 2 })).perSecond,
    ]);
    const rates = await interleaved(7, {
      Stowage: () => ours(name),
      'node:http': () => bareRate(folder, name),
      ...Object.fromEntries(theirs),
    });
    const ratios = Object.keys(rates)
      .slice(1)
      .map((peer) => [`÷ ${peer}`, rates.Stowage / rates[peer]]);
    results[name] = { ...rates, ...Object.fromEntries(ratios) };
  }

  const { traffic } = owner.client;
  const range = { from, to: new Date(Date.now() + 60_000) };
  const { totals } = await unwrap(traffic.series(range));
  // In the database, rows are numbered from 1, so the newest tells how many there have been.
  const database = new Database(join(stowage.dataDir, 'traffic.sqlite'), { readonly: true });
  const logged = database.prepare('select max(id) from hits').pluck().get();
  database.close();
  if (totals.requests < answered || logged !== totals.requests) {
    throw new Error(`${answered} were answered, ${totals.requests} counted, ${logged} logged.`);
  }
  return results;
}
