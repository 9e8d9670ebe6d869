import { randomBytes } from 'node:crypto';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { fillFolder } from '../../testing/fill-folder';
import { workspaceOwner } from '../../testing/people';
import { wrk } from '../tools/programs.js';
import { interleaved, percentile } from '../tools/rounds.js';
import { steadyLoad } from '../tools/steady-load.js';

export const title = 'A cached file at half capacity, while the API loops on heavy work: ms';

export async function measure(keep) {
  const from = new Date(Date.now() - 60_000);
  const server = keep(await startBuiltServer());
  const { files, client, workspace, upload } = await workspaceOwner(server);
  await fillFolder(server, workspace.id, '/big-0', 100_000);
  const { latestUrl } = await upload('/1KB.bin', randomBytes(1024));
  await wrk(latestUrl, { seconds: 1 });
  const perSecond = (await wrk(latestUrl)).perSecond / 2;

  let renames = 0;
  const WORK = {
    idle: null,
    search: () => files.list({ search: 'file-9' }),
    'folder rename': () =>
      files.moveFolder({ oldPath: `/big-${renames}`, newPath: `/big-${++renames}` }),
    'log search': () => client.traffic.logs({ from, to: new Date(), search: 'nothing' }),
  };

  const during = (work) => async () => {
    let [isOver, calls] = [false, 0];
    const looping = (async () => {
      for (; work && !isOver; calls++) await unwrap(work());
    })();
    const waits = await steadyLoad(latestUrl, { perSecond, seconds: 3 });
    isOver = true;
    await looping;
    return {
      'a second': perSecond,
      calls,
      p50: percentile(waits, 0.5),
      p99: percentile(waits, 0.99),
    };
  };
  const results = await interleaved(
    3,
    Object.fromEntries(Object.entries(WORK).map(([name, work]) => [name, during(work)])),
  );
  for (const row of Object.values(results)) row['÷ idle p99'] = row.p99 / results.idle.p99;
  return results;
}
