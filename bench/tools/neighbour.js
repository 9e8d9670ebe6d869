import { setTimeout as sleep } from 'node:timers/promises';
import { timed } from './rounds.js';

/** Repeats each of a neighbour's calls while `work` runs. Gives its time and their slowest, in ms. */
export async function besideNeighbour(calls, work) {
  let isOver = false;
  const slowest = Object.entries(calls).map(async ([name, call]) => {
    let most = 0;
    do {
      most = Math.max(most, await timed(call));
      await sleep(50);
    } while (!isOver);
    return [name, most];
  });
  const ms = await timed(work).finally(() => {
    isOver = true;
  });
  return { ms, ...Object.fromEntries(await Promise.all(slowest)) };
}
