import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { workspaceOwner } from '../../testing/people';
import { SERVERS } from '../tools/databases.js';
import { watchMemory } from '../tools/memory.js';
import { pin, wrk } from '../tools/programs.js';
import { interleaved, timed } from '../tools/rounds.js';
import { startViewers } from '../tools/viewers.js';

export const title = '2,000 viewers who wait for changes, in 100 roots: on one core';

const [VIEWERS, ROOTS] = [2000, 100];

const { Client } = createRequire(new URL('../../apps/server/', import.meta.url))('pg');

export async function measure(keep) {
  const results = {};
  for (const [name, start] of Object.entries(SERVERS)) {
    results[name] = await measureOn(await start(keep));
  }
  return results;
}

async function measureOn(server) {
  const owner = await workspaceOwner(server);
  const { url } = await owner.upload('/a.bin', randomBytes(1024));
  const tokens = [];
  for (let n = 0; n < ROOTS; n++) {
    tokens.push(await owner.mintToken({ root: `/c/${n}`, subject: `${n}`, expiresIn: 3600 }));
  }
  await pin(server);
  await wrk(url);

  const memory = watchMemory(server);
  const first = await startViewers(server, tokens, VIEWERS);
  const { growth } = memory();
  const held = server.env ? await countHeldConnections(server.env.DATABASE_URL) : '';
  first.stop();

  let uploads = 0;
  const { alone, beside } = await interleaved(7, {
    alone: () => settledRate(url),
    async beside() {
      const viewers = await startViewers(server, tokens, VIEWERS);
      const { perSecond } = await settledRate(url);
      const told = viewers.untilTold(tokens[0]);
      const toTell = await timed(() => Promise.all([owner.upload(`/c/0/${++uploads}`), told]));
      viewers.stop();
      // For the server to close their connections.
      await sleep(1000);
      return { perSecond, toTell };
    },
  });
  return {
    'MB more': growth,
    'connections held': held,
    'cached files/s alone': alone.perSecond,
    'beside them': beside.perSecond,
    '÷ alone': beside.perSecond / alone.perSecond,
    "ms to tell a root's 20": beside.toTell,
  };
}

/** The first seconds after 2,000 connections have come or gone are spent on collecting and compiling. */
async function settledRate(url) {
  await wrk(url);
  return wrk(url);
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
