import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { openStores } from '../../apps/server/src/app/stores';
import { DAY } from '../../apps/server/src/base/clock';
import { readSettings } from '../../apps/server/src/base/config';
import { sweepBlobs } from '../../apps/server/src/blobs/sweep';
import { unwrap } from '../../packages/api-client/src/index';
import { countBlobs } from '../count-blobs';
import { createInstallation } from '../installation';
import { workspaceOwner } from '../people';
import { problemsIn } from '../reports';
import { seededRandom } from './random';
import { chooseWrite, etagOf } from './writes';

/** Enough that uploads often share a commit. */
const WRITERS = 6;

const sumOf = (rows) => rows.reduce((sum, { size }) => sum + size, 0);

const sorted = (rows) =>
  rows.toSorted((a, b) => a.path.localeCompare(b.path) || a.version - b.version);

/**
 * Kills a server again and again while several clients write, and throws if it comes back wrong.
 * Gives, for each kind of write, how many were acknowledged, cut off, and cut off but committed.
 */
export async function runCrashRounds({ rounds, seed, tally = {}, onRound = () => {} }) {
  const server = await createInstallation();
  function count({ kind }, outcome) {
    tally[kind] ??= { acknowledged: 0, cutOff: 0, cutOffButCommitted: 0 };
    tally[kind][outcome]++;
  }

  try {
    await server.start();
    const owner = await workspaceOwner(server);
    // Each has a folder to itself, so that the order of their writes doesn't matter.
    const writers = Array.from({ length: WRITERS }, (_, nth) => ({ top: `/w${nth}`, rows: [] }));
    for (let round = 1; round <= rounds; round++) {
      await writeUntilKilled(server, owner, writers, `${seed}:${round}`, count);
      await server.start();
      await verifyFiles(owner, writers, count);
      await verifyStores(
        server,
        writers.flatMap(({ rows }) => rows),
      );
      onRound();
    }
    return tally;
  } finally {
    await server.remove();
  }
}

/** The moment is a number of acknowledged writes and then a delay, so it suits any machine's speed. */
async function writeUntilKilled(server, { files }, writers, seed, count) {
  const moment = seededRandom(seed);
  let writesLeft = 1 + moment.below(60);
  const killed = new AbortController();
  let isDying = false;

  async function kill() {
    // Now and then a round is long enough for a resumable upload to finish.
    await sleep(moment.below(moment.below(20) === 0 ? 2000 : 30));
    isDying = true;
    await server.signal('SIGKILL');
    // A resumable upload would go on trying.
    killed.abort();
  }

  async function keepWriting(writer) {
    const random = seededRandom(`${seed}:${writer.top}`);
    writer.cutOff = undefined;
    while (!isDying) {
      const write = chooseWrite(random, writer.top, writer.rows);
      const result = await write.send(files, { signal: killed.signal });
      if (!result.ok) {
        assert(isDying && result.status === 0, `A write was refused: ${result.error.message}`);
        writer.cutOff = write;
        return count(write, 'cutOff');
      }
      writer.rows = write.rows;
      count(write, 'acknowledged');
      if (--writesLeft === 0) void kill();
    }
  }

  await Promise.all(writers.map(keepWriting));
  await server.server.ended;
}

/** Through the API: each acknowledged write is there, and the one cut off is whole or absent. */
async function verifyFiles({ client, files }, writers, count) {
  const found = [];
  for (const isTrashed of [false, true]) {
    for (const entry of await unwrap(files.listAll({ trash: isTrashed }))) {
      if (entry.kind === 'folder') continue;
      const { path, version, size, etag } = entry;
      found.push({ path, version, size, etag, isTrashed });
      if (isTrashed) continue;
      const bytes = await (await fetch(entry.url)).arrayBuffer();
      assert.equal(etagOf(Buffer.from(bytes)), etag, `The bytes of ${path}`);
    }
  }

  for (const writer of writers) {
    const rows = sorted(found.filter(({ path }) => path.startsWith(`${writer.top}/`)));
    if (writer.cutOff && isDeepStrictEqual(rows, sorted(writer.cutOff.rows))) {
      writer.rows = writer.cutOff.rows;
      count(writer.cutOff, 'cutOffButCommitted');
    }
    assert.deepEqual(rows, sorted(writer.rows));
  }

  const live = found.filter(({ isTrashed }) => !isTrashed);
  const foldersAbove = ({ path }) =>
    Array.from(path.matchAll(/(?<=.)\//g), ({ index }) => path.slice(0, index));
  for (const path of new Set(live.flatMap(foldersAbove))) {
    const due = sumOf(live.filter((row) => row.path.startsWith(`${path}/`)));
    assert.equal((await unwrap(files.get({ path }))).size, due, `The size of ${path}`);
  }
  assert.equal((await unwrap(client.actor())).usage.bytes, sumOf(found), 'The quota used');
}

/** Behind the API: once the sweeper's time has come, the store holds these versions and no more. */
async function verifyStores(server, rows) {
  const config = readSettings(server.env);
  const stores = await openStores(config, { migrate: false });
  try {
    await sweepBlobs({ ...stores, clock: { now: () => Date.now() + 2 * DAY } });
    assert.equal(await countBlobs({ ...server, deps: { config } }), rows.length, 'Blobs kept');
    assert.deepEqual(await problemsIn(stores), []);
  } finally {
    await stores.close();
  }
}
