import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { StartupError } from '../../base/errors';
import type { Peers } from '../../base/peers';
import { reasonOf } from '../../base/reason';
import { declareSettings, requireAgreement } from './agreement';
import { Client } from './client';
import { requireSessions } from './pooler';
import type { Pools } from './pools';

/**
 * A trigger notifies this channel, so a change is announced if and only if it commits. The payload
 * is a workspace's id and, for a write to its files, a space and the write's number.
 */
const CHANGES = 'stowage_changes';
const PURGES = 'stowage_purges';

const HEARTBEAT_INTERVAL = SECOND / 4;

/** How long cached look-ups may be used after sending a heartbeat that was then answered. */
const LEASE = SECOND;

/**
 * The connection counts as lost after this many intervals without an answer. Timer ticks are counted
 * instead of time, so that a pause of this process is not taken for the database's.
 */
const MAX_SILENT_INTERVALS = 20;

/** Listens for other servers' changes on a dedicated connection, and reconnects when that is lost. */
export async function joinPeers(
  url: string,
  pools: Pools,
  deps: Deps<'config' | 'events' | 'log'>,
): Promise<Peers> {
  const { config, events, log } = deps;
  const sender = randomUUID();
  let client: Client;
  let leaseEnd = 0;
  let isClosed = false;

  async function connect() {
    client = new Client({ connectionString: url });
    client.on('notification', ({ channel, payload = '' }) => {
      if (channel === CHANGES) {
        const [workspaceId = '', write] = payload.split(' ');
        return events.emit('changed', workspaceId, write ? Number(write) : undefined);
      }
      const { from, purge } = JSON.parse(payload);
      if (from !== sender) events.emit('purged', purge);
    });
    await client.connect();
    // If this server vanishes, the time-out frees its locks and its undelivered notifications.
    await answerTo(
      client.query(`set idle_session_timeout = '30s'; listen ${CHANGES}; listen ${PURGES}`),
    );
    await answerTo(declareSettings(client, config));
    events.emit('missed');
    await heartbeat();
  }

  /** PostgreSQL sends pending notifications before the answer, so an answer proves that none is late. */
  async function heartbeat() {
    const sentAt = performance.now();
    await answerTo(client.query('select'));
    leaseEnd = sentAt + LEASE;
  }

  async function answerTo(query: Promise<unknown>) {
    let intervals = 0;
    const watch = setInterval(() => {
      if (++intervals < MAX_SILENT_INTERVALS) return;
      client.cut();
      pools.cutAll();
    }, HEARTBEAT_INTERVAL);
    await query.finally(() => clearInterval(watch));
  }

  async function keepConnected() {
    for (let isConnected = true; !isClosed; await sleep(HEARTBEAT_INTERVAL, null, { ref: false })) {
      try {
        await (isConnected ? heartbeat() : connect());
        if (!isConnected) log.warn('The database is back, and delivery caches again');
        isConnected = true;
      } catch (error) {
        leaseEnd = 0;
        client.cut();
        if (!isConnected || isClosed) continue;
        isConnected = false;
        events.emit('missed');
        log.warn(`The database was lost, so delivery has dropped its caches: ${reasonOf(error)}`);
      }
    }
  }

  async function close() {
    isClosed = true;
    client?.cut();
  }

  await requireSessions(url)
    .then(connect)
    .then(() => requireAgreement(client, config))
    .catch(async (error) => {
      await close();
      if (error instanceof StartupError) throw error;
      throw new StartupError(`Cannot listen to the database at DATABASE_URL: ${reasonOf(error)}`);
    });
  void keepConnected();

  return {
    isUpToDate: () => performance.now() < leaseEnd,
    async askToPurge(purge) {
      const { item, release } = await pools.borrow('writing');
      const payload = JSON.stringify({ from: sender, purge });
      await item.run('select pg_notify($1, $2)', [PURGES, payload]).finally(release);
    },
    close,
  };
}
