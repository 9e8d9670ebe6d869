import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { setPriority } from 'node:os';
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

const [ROUNDS, SECONDS] = [11, 4];

/** Leaves the gauge about a tenth of the core. */
const GAUGE_NICENESS = 10;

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

async function measureOn(watched, gauge) {
  const { server, owner, tokens } = watched;
  const memory = watchMemory(server);
  const viewers = await startViewers(server, tokens, VIEWERS);
  const { growth } = memory();
  const held = server.env ? await countHeldConnections(server.env.DATABASE_URL) : '';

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

  setPriority(gauge.server.pid, GAUGE_NICENESS);
  const { share } = await interleaved(ROUNDS, { share: () => shareKept(watched, gauge) });
  return {
    'MB more': growth,
    'connections held': held,
    'cached files ÷ without viewers': share,
    "ms to tell a root's 20": toTell,
  };
}

/** One server's rate with viewers, over its own without. Two processes differ by more than a tenth. */
async function shareKept(watched, gauge) {
  // For the last round's connections to have closed.
  await sleep(1000);
  const without = await gaugedRate(watched, gauge);
  const viewers = await startViewers(watched.server, watched.tokens, VIEWERS);
  const beside = await gaugedRate(watched, gauge);
  viewers.stop();
  return beside / without;
}

/**
 * A shared machine's speed changes from second to second. So a second server delivers on the same
 * core at the same time, and the first one's rate is given in units of its rate.
 */
async function gaugedRate(watched, gauge) {
  const [own, unit] = await Promise.all([watched, gauge].map(filesPerCpuTime));
  return own / unit;
}

async function filesPerCpuTime({ server, url }) {
  const before = cpuTimeOf(server);
  const { requests } = await wrk(url, { seconds: SECONDS });
  return requests / (cpuTimeOf(server) - before);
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
