import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '../../packages/api-client/src/index';
import { fillFolder } from '../../testing/fill-folder';
import { workspaceOwner } from '../../testing/people';
import { ALLOW_RECEIVERS, startReceiver } from '../../testing/webhook-receiver';
import { SERVERS } from '../tools/databases.js';
import { timed } from '../tools/rounds.js';

export const title = 'Webhooks to a quick endpoint, while a second one hangs: seconds';

const EVENTS = 10_000;

export async function measure(keep) {
  const results = {};
  for (const [name, start] of Object.entries(SERVERS)) {
    const server = await start(keep, ALLOW_RECEIVERS);
    const { client, files, workspace, upload } = await workspaceOwner(server);
    await fillFolder(server, workspace.id, '/many', EVENTS);

    const [hanging, quick] = [keep(await startReceiver()), keep(await startReceiver())];
    hanging.answer = () => {};
    for (const { url } of [hanging, quick]) await unwrap(client.webhooks.create({ url }));

    /** From the start of a write until the quick endpoint has each of its events. */
    async function secondsFor(count, write) {
      const expected = quick.requests.length + count;
      const milliseconds = await timed(async () => {
        await write();
        while (quick.requests.length < expected) await sleep(5);
      });
      if (new Set(quick.ids()).size !== expected) throw new Error('An event came twice.');
      return milliseconds / 1000;
    }

    // A move, so that each event has an entry.
    const move = { action: 'move', selection: { listing: { path: '/many' } }, destination: '/' };
    results[name] = {
      '10,000 events': await secondsFor(EVENTS, () => unwrap(files.bulk(move))),
      'one upload': await secondsFor(1, () => upload('/one.txt')),
    };
  }
  return results;
}
