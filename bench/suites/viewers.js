import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { workspaceOwner } from '../../testing/people';
import { SERVERS } from '../tools/databases.js';
import { watchMemory } from '../tools/memory.js';
import { cpuTimeOf, pin, wrk } from '../tools/programs.js';
import { interleaved, timed } from '../tools/rounds.js';
import { startViewers } from '../tools/viewers.js';

export const title = '2,000 viewers who wait for changes, in 100 roots: on one core';

const [VIEWERS, ROOTS] = [2000, 100];

const { Client } = createRequire(new URL('../../apps/server/', import.meta.url))('pg');

const [ROUNDS, SECONDS] = [11, 6];

export async function measure(keep) {
  const results = {};
  for (const [name, start] of Object.entries(SERVERS)) {
    results[name] = await measureOn(
      await prepare(await start(keep)),
      await prepare(await start(keep)),
    );
  }
  return results;
}

async function prepare(server) {
  const owner = await workspaceOwner(server);
  const { url } = await owner.upload('/a.bin', randomBytes(1024));
  const tokens = [];
  for (let n = 0; n < ROOTS; n++) {
    tokens.push(await owner.mintToken({ root: `/c/${n}`, subject: `${n}`, expiresIn: 3600 }));
  }
  await pin(server);
  await wrk(url);
  return { server, owner, url, tokens };
}

async function measureOn(watched, plain) {
  const { server, owner, tokens } = watched;
  const memory = watchMemory(server);
  const viewers = await startViewers(server, tokens, VIEWERS);
  const { growth } = memory();
  const held = server.env ? await countHeldConnections(server.env.DATABASE_URL) : '';

  const { rate } = await interleaved(ROUNDS, { rate: () => rateBeside(watched, plain) });
  let uploads = 0;
  const { toTell } = await interleaved(ROUNDS, {
    async toTell() {
      // For those who were told last time to be waiting again.
      await sleep(200);
      const told = viewers.untilTold(tokens[0]);
      return timed(() => Promise.all([owner.upload(`/c/0/${++uploads}`), told]));
    },
  });
  viewers.stop();
  return {
    'MB more': growth,
    'connections held': held,
    'cached files ÷ without viewers': rate,
    "ms to tell a root's 20": toTell,
  };
}

/**
 * The share of its rate that a core keeps beside the viewers. A shared machine's speed changes from
 * second to second, so both servers deliver at once, on one core. The plain one tells what a file
 * costs, and whatever else the watched one has spent in that time has gone to its viewers.
 */
async function rateBeside(watched, plain) {
  const startedAt = performance.now();
  const [own, other] = await Promise.all([watched, plain].map(load));
  const forViewers = own.cpuTime - (own.requests * other.cpuTime) / other.requests;
  return 1 - forViewers / 1000 / (performance.now() - startedAt);
}

async function load({ server, url }) {
  const before = cpuTimeOf(server);
  const { requests } = await wrk(url, { seconds: SECONDS });
  return { requests, cpuTime: cpuTimeOf(server) - before };
}

/** Those that stay in a query or a transaction for all of a second. */
async function countHeldConnections(connectionString) {
  const client = new Client({ connectionString });
  await client.connect();
  await sleep(1000);
  const { rowCount } = await client.query(
    "select from pg_stat_activity where datname = current_database() and xact_start < now() - interval '1 s'",
  );
  await client.end();
  return rowCount;
}
