import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { photo } from '../../testing/images';
import { workspaceOwner } from '../../testing/people';
import { grainyPhoto } from '../tools/photos.js';
import { timed } from '../tools/rounds.js';

export const title = "A neighbour's small job behind a workspace's queue of large ones: ms";

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

const SCRIPT = times(
  60_000,
  (n) => `function add${n}(first, second) {\n  return first + second + ${n};\n}\n`,
).join('');

/** Refuses the stored bytes, with which a busy server may answer. */
async function fetchSmaller({ url, size }, query, signal) {
  const response = await fetch(url + query, { signal, headers: { 'accept-encoding': 'identity' } });
  const { byteLength } = await response.arrayBuffer();
  if (!response.ok || byteLength >= size) throw new Error(`${url} was not made smaller.`);
}

/** Uploads a file, and gives the job of fetching it. */
async function variantOf(owner, path, content, query = '') {
  const entry = await owner.upload(path, content);
  return (signal) => fetchSmaller(entry, query, signal);
}

export async function measure(keep) {
  const server = keep(await startBuiltServer());
  const [owner, neighbour] = [await workspaceOwner(server), await workspaceOwner(server)];
  for (const { client } of [owner, neighbour])
    await unwrap(client.workspaces.saveSettings({ minify: true }));
  const [largePhoto, smallPhoto] = [await grainyPhoto(), await photo()];
  const stylesheet = () => variantOf(neighbour, '/a.css', 'a {  top: 0  }');

  const LOADS = {
    '59 photos': {
      count: 59,
      large: () => variantOf(owner, '/a.jpg', largePhoto, '&w=2400&f=webp'),
      small: () => variantOf(neighbour, '/a.jpg', smallPhoto, '&w=100'),
    },
    '12 scripts': { count: 12, large: () => variantOf(owner, '/a.js', SCRIPT), small: stylesheet },
    '12 scripts, in the editor': {
      count: 12,
      large: () => (signal) =>
        unwrap(owner.files.minify({ content: SCRIPT, language: 'js' }, { signal })),
      small: stylesheet,
    },
  };

  const results = {};
  for (const [name, { count, large, small }] of Object.entries(LOADS)) {
    const [first, ...queued] = await Promise.all(times(count + 1, large));
    const [warmUp, alone, beside, after] = await Promise.all(times(4, small));
    await warmUp();
    const row = { 'a large job': await timed(first), alone: await timed(alone) };

    const visitor = new AbortController();
    setMaxListeners(0, visitor.signal);
    const visit = Promise.allSettled(queued.map((job) => job(visitor.signal)));
    await sleep(500);
    row['visitor waits'] = await timed(beside);
    visitor.abort();
    const failure = (await visit).find(
      ({ reason }) => reason && !/abort/i.test(reason.code + reason),
    );
    if (failure) throw failure.reason;
    row['visitor has left'] = await timed(after);
    results[name] = { ...row, 'then a restart': await timed(() => server.restart()) };
  }
  return results;
}
