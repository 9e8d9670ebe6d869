import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBuiltServer } from '../../e2e/built-server';
import { workspaceOwner } from '../../testing/people';
import { pin, scratchFolder, wrk } from '../tools/programs.js';
import { interleaved } from '../tools/rounds.js';

export const title = '100 cached files beside 20 uploads a second: requests a second, on one core';

const FILES = 100;
const UPLOADS_A_SECOND = 20;
const SECONDS = 2;

/** Has wrk ask for each of the files in turn. */
const IN_TURN = `
  local requests, n = {}, 0
  function init()
    for file = 1, ${FILES} do requests[file] = wrk.format(nil, wrk.path .. file .. ".bin") end
  end
  function request()
    n = n % ${FILES} + 1
    return requests[n]
  end`;

export async function measure(keep) {
  const script = join(keep(await scratchFolder({ 'in-turn.lua': IN_TURN })).path, 'in-turn.lua');
  const server = keep(await startBuiltServer());
  const [owner, neighbour] = [await workspaceOwner(server), await workspaceOwner(server)];
  for (let n = 1; n <= FILES; n++) await owner.upload(`/site/${n}.bin`, randomBytes(1024));
  await pin(server);

  let uploaded = 0;
  async function uploadSteadily(uploader) {
    const uploads = Array.from({ length: UPLOADS_A_SECOND * SECONDS }, async (_, n) => {
      await sleep((1000 * n) / UPLOADS_A_SECOND);
      await uploader.upload(`/site/new-${++uploaded}.bin`, randomBytes(4096));
    });
    const start = performance.now();
    await Promise.all(uploads);
    return (1000 * uploads.length) / (performance.now() - start);
  }

  const beside = (uploader) => async () => {
    const [{ perSecond }, uploads] = await Promise.all([
      wrk(`${server.cdnUrl}/${owner.workspace.path}/site/`, { seconds: SECONDS, script }),
      uploader ? uploadSteadily(uploader) : 0,
    ]);
    return { requests: perSecond, uploads };
  };
  // A neighbour's uploads take the same CPU, and give these files no reason to be looked up again.
  const results = await interleaved(7, {
    idle: beside(null),
    "a neighbour's uploads": beside(neighbour),
    'its own uploads': beside(owner),
  });
  for (const row of Object.values(results)) {
    row['÷ idle'] = row.requests / results.idle.requests;
    row["÷ a neighbour's"] = row.requests / results["a neighbour's uploads"].requests;
  }
  return results;
}
