import { Agent, get } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** As the widgets ask. */
const WAIT_SECONDS = 25;

/** Viewers join this many at a time. */
const BATCH = 50;

/**
 * Has viewers wait on the change feed, each on a connection of its own and with each token in turn.
 * Their first waits are of every length, so from the start they ask again at a steady rate.
 */
export async function startViewers({ url }, tokens, count) {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: count });
  const viewers = [];
  let isStopped = false;

  async function ask(token, query) {
    const address = `${url}/v1/cdn/storage/changes?${new URLSearchParams(query)}`;
    const headers = { authorization: `Bearer ${token}` };
    const response = await new Promise((resolve, reject) => {
      get(address, { agent, headers }, resolve).on('error', reject);
    });
    if (response.statusCode !== 200) throw new Error(`A viewer got ${response.statusCode}.`);
    return json(response);
  }

  async function follow(viewer, cursor, wait) {
    while (!isStopped) {
      const page = await ask(viewer.token, { cursor, wait });
      if (page.changes.length > 0) viewer.onChange?.();
      [cursor, wait] = [page.nextCursor, WAIT_SECONDS];
    }
  }

  async function join(nth) {
    const viewer = { token: tokens[nth % tokens.length] };
    viewers.push(viewer);
    const { nextCursor } = await ask(viewer.token, { cursor: 'now' });
    follow(viewer, nextCursor, WAIT_SECONDS * Math.random()).catch((error) => {
      if (!isStopped) throw error;
    });
  }

  while (viewers.length < count) {
    const { length } = viewers;
    await Promise.all(Array.from({ length: BATCH }, (_, n) => join(length + n)));
  }
  // For the last to have begun waiting.
  await sleep(1000);

  return {
    /** Resolves once every viewer with this token has been told of a change. */
    untilTold(token) {
      const told = (viewer) => new Promise((onChange) => Object.assign(viewer, { onChange }));
      return Promise.all(viewers.filter((viewer) => viewer.token === token).map(told));
    },
    stop() {
      isStopped = true;
      agent.destroy();
    },
  };
}
